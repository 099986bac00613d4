"""Check in the page: from a press of the button until the verdict is drawn."""

from statistics import median

from tests.benchmarks import lab
from wordle.app.starters import STARTERS

PRESS = """async () => {
  clocks.tasks.length = 0;
  const start = performance.now();
  document.querySelector('[data-action="check"]').click();
  while (!document.querySelector('[data-verdict]')) await new Promise(requestAnimationFrame);
  const {verdict} = document.querySelector('[data-verdict]').dataset;
  return [performance.now() - start, Math.max(0, ...clocks.tasks), verdict];
}"""


def press(page, starter, pause_ms):
    """The pause stands for the time that a reader takes to type or to read."""
    page.click(f'[data-value="{starter}"]')
    page.wait_for_timeout(pause_ms)
    ms, task, verdict = page.evaluate(PRESS)
    assert verdict == ("right" if starter == "right" else "wrong")
    return ms, task


def measure(table):
    with lab.serve(lab.site()) as server, lab.profile() as context:
        page = lab.open_tab(context, f"{server.url}#check")
        lab.ready_ms(page)
        first, _ = press(page, "right", 0)
        table.time("Check, first press, as soon as the view is ready", "page", first, 3000)
        later = [press(page, starter, 1000) for starter in STARTERS]
        table.time("Check, later presses, worst of the starters", "page", max(later)[0], 2000)
        at_once = median(press(page, starter, 0)[0] for starter in STARTERS)
        table.time("Check, pressed again at once", "page", at_once, 2000)
        longest = max(task for _, task in later)
        measured = f"{longest:.0f} ms" if longest else "under 50 ms"
        table.row("Longest task during a check", "page", measured)
