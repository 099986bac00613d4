"""The page's other actions, each from its first press, which loads its code too."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import lab
from tests.benchmarks.play import saved_games
from tests.benchmarks.table import median_ms
from wordle.saves.history import export_history, import_history
from wordle.saves.saves import Saves
from wordle.saves.store import MemoryStorage, Store

PRESS = """async ([action, selector, text]) => {
  const start = performance.now();
  document.querySelector(`[data-action="${action}"]`).click();
  while (!document.querySelector(selector)?.textContent.includes(text)) {
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}"""
PAIR = "#compare?answer=sheet&guess=these"
ACTIONS = {
    "Step by step": (PAIR, ["toggle_steps", ".steps p", "letter"]),
    "Embed dialog": (PAIR, ["embed", "dialog .hosts", "."]),
    "Archive dialog": ("#play", ["archive", ".calendar", "28"]),
    "First hint, 8 letters": ("#play?practice=8", ["hint", ".why", "still fit"]),
}


def press_ms(context, url, press, slow_cpu):
    page = lab.open_tab(context, url, slow_cpu=slow_cpu)
    lab.ready_ms(page)
    ms = page.evaluate(PRESS, press)
    page.close()
    return ms


def saves_holding(games):
    storage = MemoryStorage()
    storage.entries.update(games)
    return Saves(Store(storage, "english"))


def measure_history(table, context, url):
    saves = saves_holding(saved_games(10_000))
    exporting = median_ms(lambda: export_history(saves, "english"), 3)
    table.time("Exporting 10,000 games", "Python", exporting)
    history = export_history(saves, "english").encode()
    importing = median_ms(lambda: import_history(history, saves_holding({}), "english"), 3)
    table.time("Importing 10,000 games", "Python", importing)
    page = lab.open_tab(context, f"{url}#play")
    lab.ready_ms(page)
    page.get_by_role("button", name="Statistics").click()
    with TemporaryDirectory() as folder:
        (path := Path(folder, "history.json")).write_bytes(history)
        start = perf_counter()
        page.set_input_files("[type=file]", path)
        page.get_by_text("Imported 10,000").wait_for()
        table.time("Importing 10,000 games", "page", (perf_counter() - start) * 1000)


def measure(table):
    with lab.serve(lab.site()) as server, lab.profile() as context:
        for slow_cpu in (1, 4):
            for feature, (fragment, press) in ACTIONS.items():
                times = (
                    press_ms(context, server.url + fragment, press, slow_cpu) for _ in range(3)
                )
                table.time(feature, lab.through(slow_cpu), median(times))
        measure_history(table, context, server.url)
