"""Start-up, beside a stock PyScript page."""

from statistics import median

from tests.benchmarks import lab
from tests.provision import ROOT

RUNS = 5
STOCK_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.dataset.state = "ready"
</script>"""


def stock_site():
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": STOCK_PAGE.encode()} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in (ROOT / "node_modules" / folder).iterdir()
        if path.suffix != ".map"
    }


def visits(server, *, repeat=False, **conditions):
    """One new profile's first visit and, if asked, after one comparison, a repeat visit."""
    with lab.profile() as context:
        page = lab.open_tab(context, server.url, **conditions)
        found = {"first": lab.ready_ms(page)}
        found |= page.evaluate(
            """() => ({
                bytes: performance.getEntries()
                    .filter(e => e.transferSize && e.startTime < clocks.ready)
                    .reduce((sum, e) => sum + e.transferSize, 0),
                usable: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0,
            })"""
        )
        if repeat:
            if page.locator("#answer").count():
                page.fill("#answer", "allow")
                page.locator("#guess").press_sequentially("lolly", delay=50)
            page.wait_for_timeout(3000)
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
        table.ratio("First visit", "page", ours["first"], theirs["first"], "stock", 2)
        table.ratio("Repeat visit", "page", ours["repeat"], theirs["repeat"], "stock", 3)
        sizes = f"{ours['bytes'] / 1e6:.2f} MB (stock {theirs['bytes'] / 1e6:.2f})"
        table.row("Bytes until ready", "page", sizes, "≤ 5.0 MB", ours["bytes"] <= 5e6)
        ours, theirs = side_by_side([our_site, stock], 3, slow_line=True)
        slow = "page, 9 Mbit/s, 60 ms"
        table.ratio("First visit", slow, ours["first"], theirs["first"], "stock", 1.6)
        table.time("Inputs on screen", slow, ours["usable"], 300)
