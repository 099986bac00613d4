"""Start-up, beside a stock PyScript page."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.benchmarks import lab
from tools.provision import ROOT

RUNS = 5
STOCK_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.dataset.state = "ready"
</script>"""

TIMELINE = """() => {
  const loads = performance.getEntries().filter(e => e.transferSize && e.startTime < clocks.ready);
  const bytes = part =>
    loads.filter(e => e.name.match(part)).reduce((sum, e) => sum + e.transferSize, 0);
  return {
    bytes: bytes(''), wasm: bytes('wasm'), scripts: bytes('/runtime-'), bytecode: bytes('/start-'),
    arrived: Math.max(...loads.filter(e => e.name.match('wasm')).map(e => e.responseEnd)),
    usable: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0,
    worded: clocks.worded ?? 0,
  };
}"""


def stock_site():
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": STOCK_PAGE.encode()} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in (ROOT / "node_modules" / folder).iterdir()
        if path.suffix != ".map"
    }


def visits(server, *, repeat=False, worker=True, **conditions):
    """One new profile's first visit and, if asked, a repeat visit."""
    with lab.profile() as context:
        if not worker:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        page = lab.open_tab(context, server.url, **conditions)
        found = {"first": lab.ready_ms(page)}
        found |= page.evaluate(TIMELINE)
        if repeat:
            page.wait_for_timeout(4000)
            page.close()
            found["repeat"] = lab.ready_ms(lab.open_tab(context, server.url, **conditions))
        return found


def side_by_side(servers, runs=RUNS, **conditions):
    """Each site's medians, from visits that take turns."""
    rounds = [[visits(server, **conditions) for server in servers] for _ in range(runs)]
    return [
        {key: median(result[key] for result in results) for key in results[0]}
        for results in zip(*rounds, strict=True)
    ]


def measure(table):
    with lab.serve(lab.site()) as our_site, lab.serve(stock_site()) as stock:
        ours, theirs = side_by_side([our_site, stock], repeat=True)
        table.ratio("First visit", "page", ours["first"], theirs["first"], "stock", 2.2)
        table.ratio("Repeat visit", "page", ours["repeat"], theirs["repeat"], "stock", 3)
        sizes = f"{ours['bytes'] / 1e6:.2f} MB (stock {theirs['bytes'] / 1e6:.2f})"
        table.row("Bytes until ready", "page", sizes, "≤ 3.4 MB", ours["bytes"] <= 3.4e6)
        ours, theirs = side_by_side([our_site, stock], 5, repeat=True, worker=False)
        table.ratio(
            "Repeat visit", "page, no service worker", ours["repeat"], theirs["repeat"], "stock", 3
        )
        ours, theirs = side_by_side([our_site, stock], 3, slow_line=True)
        slow = "page, 9 Mbit/s, 60 ms"
        table.ratio("First visit", slow, ours["first"], theirs["first"], "stock", 2.3)
        table.row("What that visit is made of", slow, parts(ours))
        table.time("Inputs on screen", slow, ours["usable"], 300)
        ours, theirs = side_by_side([our_site, stock], 4, slow_cpu=4)
        table.ratio("First visit", lab.through(4), ours["first"], theirs["first"], "stock")
        measure_play(table, our_site)
        measure_disk(table, our_site.files["wordle.html"])


def parts(visit):
    ms_per_byte = 1000 / lab.SLOW_LINE["downloadThroughput"]
    spans = {
        "WebAssembly": visit["wasm"] * ms_per_byte,
        "PyScript and Pyodide scripts": visit["scripts"] * ms_per_byte,
        "bytecode": visit["bytecode"] * ms_per_byte,
        "starting Python": visit["first"] - visit["arrived"],
    }
    spans["the page and round trips"] = visit["first"] - sum(spans.values())
    return ", ".join(f"{name} {ms / 1000:.2f} s" for name, ms in spans.items())


def measure_play(table, server):
    """A first visit to a game, in English and in another language."""
    for name, fragment in (("Play", "#play"), ("Play in Spanish", "#play?lang=es")):
        [found] = side_by_side([SimpleNamespace(url=server.url + fragment)], 3)
        table.time(f"{name}, first visit: board and keys on screen", "page", found["usable"], 200)
        if found["worded"]:
            table.time(f"{name}, first visit: its words on screen", "page", found["worded"])
        table.time(f"{name}, first visit: ready", "page", found["first"])


def measure_disk(table, single_file):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "wordle.html")).write_bytes(single_file)
        opening = median(visits(SimpleNamespace(url=path.as_uri()))["first"] for _ in range(3))
    table.time("Opening `wordle.html` from disk", "page", opening)
    size = len(single_file) / 1e6
    table.row("Size of `wordle.html`", "page", f"{size:.2f} MB", "≤ 7.5 MB", size <= 7.5)
