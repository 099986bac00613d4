"""Solve and Review in the page, each from a page that has just started."""

import random

from tests.benchmarks import lab
from wordle import score
from wordle.text.rows import digits
from wordle.words.shipped import english

# From the change of address, which loads the view's code and words too, until it has drawn.
OPEN = """async fragment => {
  clocks.tasks.length = 0;
  const start = performance.now();
  location.hash = fragment;
  while (!document.querySelector('[aria-busy="false"] .findings .card .chip')) {
    await new Promise(requestAnimationFrame);
  }
  const ms = performance.now() - start;
  await new Promise(done => setTimeout(done, 100));
  return [ms, Math.max(0, ...clocks.tasks)];
}"""
PYTHON_MB = """async () =>
  (await wordleRuntime.loadPyodide())._module.HEAP8.length / 1e6"""


def timed(context, url, fragment, slow_cpu, *, first=None):
    page = lab.open_tab(context, url, slow_cpu=slow_cpu)
    lab.ready_ms(page)
    page.wait_for_timeout(300)
    longest = 0
    if first:
        _, longest = page.evaluate(OPEN, first)
        page.evaluate("document.querySelector('.view').ariaBusy = 'true'")
    ms, task = page.evaluate(OPEN, fragment)
    page.close()
    return ms, max(longest, task)


def measure(table):
    with lab.serve(lab.site()) as server, lab.profile() as context:
        for length, slow_cpu, count in [(5, 1, 8), (4, 1, 3), (8, 1, 3), (5, 4, 3)]:
            chance, solves, reviews = random.Random(length), [], []
            for _ in range(count):
                answer, *guesses = chance.sample(english(length).answers, 4)
                marks = digits(score(guesses[0], answer=answer))
                solve, empty = f"#solve?guess={guesses[0]}&marks={marks}", f"#solve?length={length}"
                solves.append(timed(context, server.url, solve, slow_cpu, first=empty))
                game = f"#review?answer={answer}" + "".join(
                    f"&guess={g}" for g in [*guesses, answer]
                )
                reviews.append(timed(context, server.url, game, slow_cpu))
            through, judged = lab.through(slow_cpu), slow_cpu == 1
            sample = f"{length} letters, worst of {count}"
            table.time(
                f"Suggestions after one guess, {sample}", through, max(solves)[0], 300 * judged
            )
            table.time(f"A whole review, {sample}", through, max(reviews)[0], 1000 * judged)
            longest = max(task for _, task in solves + reviews)
            measured = f"{longest:.0f} ms" if longest else "under 50 ms"
            target = ("≤ 50 ms", longest <= 50) if judged else ()
            table.row(f"Longest task in those, {length} letters", through, measured, *target)
        grid = "#review?answer=elephant&grid=⬛🟨⬛⬛🟩⬛⬛🟨%0A🟩🟩🟩🟩🟩🟩🟩🟩"
        table.time("A pasted grid, 8 letters", "page", timed(context, server.url, grid, 1)[0])
        page = lab.open_tab(context, server.url)
        lab.ready_ms(page)
        sizes = [page.evaluate(PYTHON_MB)]
        page.evaluate(OPEN, "#review?answer=elephant&guess=absolute&guess=elephant")
        sizes.append(page.evaluate(PYTHON_MB))
        memory = "{:.0f} MB at start, {:.0f} MB after an 8-letter review".format(*sizes)
        table.row("WebAssembly memory", "page", memory)
