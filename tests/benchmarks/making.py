"""Make, with a class's list and with the longest one."""

from time import perf_counter

from tests.benchmarks import lab
from wordle.site.builder import site_files
from wordle.site.site_words import shipped_words
from wordle.words import answers

PASTE = """async ([text, heading]) => {
  const [start, field] = [performance.now(), document.querySelector('#list-words')];
  field.value = text;
  field.dispatchEvent(new Event('input', {bubbles: true}));
  while (!document.querySelector('.reading h2').textContent.startsWith(heading)) {
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}"""


def elapsed_ms(action):
    start = perf_counter()
    action()
    return (perf_counter() - start) * 1000


def measure_list(table, context, url, count, slow_cpu):
    through, name = lab.through(slow_cpu), f"Make, {count:,} words with clues"
    text = "\n".join(
        f"{word}\tA clue for {word[::-1]}, of some length" for word in answers(5)[:count]
    )
    page = lab.open_tab(context, f"{url}#make", slow_cpu=slow_cpu)
    lab.ready_ms(page)
    table.time(f"{name}: reading", through, page.evaluate(PASTE, [text, f"{count:,} "]))
    page.get_by_role("button", name="Make link").click()
    page.locator("#list-link").wait_for()
    link = page.locator("#list-link").input_value()
    if slow_cpu == 1:
        with page.expect_download() as download:
            page.get_by_role("button", name="Download as one file").click()
            waiting = elapsed_ms(lambda: download.value)
        megabytes = download.value.path().stat().st_size / 1e6
        table.time(f"{name}: the file", through, waiting, note=f", {megabytes:.1f} MB")
    page.close()
    pupil = lab.open_tab(context, link, slow_cpu=slow_cpu)
    note = f", from a link of {len(link):,} characters"
    table.time(f"{name}: a pupil's start", through, lab.ready_ms(pupil), note=note)
    pupil.close()


def measure(table):
    with lab.serve({}) as server, lab.profile() as context:
        server.files = site_files(shipped_words(url=server.url))
        for slow_cpu in (1, 4):
            for count in (20, 1000):
                measure_list(table, context, server.url, count, slow_cpu)
