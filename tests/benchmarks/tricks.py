"""What each runtime trick saves: the site as it is, beside builds with one trick switched off."""

import json
from contextlib import ExitStack
from io import BytesIO
from statistics import median
from zipfile import ZipFile

from tests.benchmarks import lab
from tests.benchmarks.compare import typing_p95
from tests.edited_build import compiled_with
from tests.pages_server import gzipped
from tools.provision import ROOT
from wordle.site.builder import site_files

ROUNDS = 7
WORTHWHILE = 0.03

RUNTIME = "static/js/runtime/runtime.js"
OFFLINE = "static/js/offline/offline.js"
HOOKS, CUSTOMIZE = "python/page_hooks.py", "python/sitecustomize.py"
WEBASSEMBLY = "python/webassembly.py"
UNCHECKED = [
    ("bundle-runtime.js", "if (!broken.length) return;", "return;"),
    ("compile.js", "; check_assumptions(claims)", ""),
]
ZIP_ON_PATH = (RUNTIME, "PYTHONPATH: LIBRARY", "PYTHONPATH: `${LIBRARY}:${LIBRARY}/library.zip`")

# The edits that switch each trick off.
EDITS = {
    "Compiled, trimmed library": [ZIP_ON_PATH],
    "Loose files": [ZIP_ON_PATH],
    "Blanked WebAssembly": [
        (WEBASSEMBLY, "Module(wasm,", "Module(stock,"),
        (WEBASSEMBLY, "blank_unused_code(module)", ""),
    ],
    "Placeholder modules": [
        (CUSTOMIZE, "LEFT_OUT = frozenset(", "LEFT_OUT = frozenset() and frozenset("),
    ],
    "PyScript's Python source left out": [
        ("bundle-runtime.js", "/stdlib/pyscript.js", "/none.js"),
    ],
    "No collection at start-up": [(CUSTOMIZE, "gc.disable()", ""), (HOOKS, "gc.freeze()", "")],
    "Decoded copies": [(OFFLINE, "assets[name].xz > 0 &&", "assets[name].xz < 0 &&")],
    "Snapshot": [("static/js/offline/snapshot.js", "if (!hasDecodedCopies())", "if (release)")],
    "Stored machine code": [(OFFLINE, "servedByWorker() ? fetch(key)", "false ? fetch(key)")],
    "One classic script": [
        ("static/js/boot/python.js", "if (!servedByWorker()) return", "return"),
    ],
}


def unbundled(bundle):
    index, _, rest = bundle.partition(b"\n")
    contents = BytesIO(rest)
    return {name: contents.read(size) for name, size in json.loads(index)}


def bundled(files):
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([f"{index}\n".encode(), *files.values()])


def with_stock_library(files):
    """Our own modules and PyScript's stay compiled, so this understates the saving."""
    stock = ROOT / "node_modules/pyodide/python_stdlib.zip"
    with ZipFile(stock) as archive:
        theirs = {f"{name}c" for name in archive.namelist()}
    ours = {name: content for name, content in files.items() if name not in theirs}
    return ours | {"library.zip": stock.read_bytes()}


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"library.zip": buffer.getvalue()}


REPACKED = {"Compiled, trimmed library": with_stock_library, "Loose files": zipped}


def site_without(trick):
    compiled = compiled_with(UNCHECKED + EDITS[trick])
    if repack := REPACKED.get(trick):
        compiled["start.bin"] = bundled(repack(unbundled(compiled["start.bin"])))
    return site_files(compiled=compiled)


def bytes_until_ready(files):
    first = ("index.html", "assets/wasm-", "assets/runtime-", "assets/start-")
    return sum(len(gzipped(content)) for path, content in files.items() if path.startswith(first))


def visit_ms(context, url, stay_ms=0):
    page = lab.open_tab(context, url)
    ms = lab.ready_ms(page)
    page.wait_for_timeout(stay_ms)
    page.close()
    return ms


def start_up_ms(sites, *, stores):
    """Each site's median, from visits that take turns. Each has an origin and caches of its own.

    A browser that stores nothing repeats all the work of a first visit but its download.
    """
    with ExitStack() as stack, lab.profile() as context:
        urls = [stack.enter_context(lab.serve(files)).url for files in sites]
        if not stores:
            context.add_init_script("delete window.caches")
        for url in urls:
            visit_ms(context, url, stay_ms=3500 * stores)
        rounds = [[visit_ms(context, url) for url in urls] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def measure_relays(table):
    """This trick is for typing rather than for start-up."""
    without = site_files(compiled=compiled_with([(WEBASSEMBLY, "add_relays(module)", "[]")]))
    with lab.serve(lab.site()) as ours, lab.serve(without) as plain:
        rounds = [[typing_p95(server, 5, 1) for server in (ours, plain)] for _ in range(ROUNDS)]
    own, other = (median(times) for times in zip(*rounds, strict=True))
    feature = "Relays, a first visit's keys, p95"
    table.ratio(feature, "page", own, other, "without", 1 + WORTHWHILE)


def measure(table):
    measure_relays(table)
    sites = [lab.site(), *map(site_without, EDITS)]
    times = (start_up_ms(sites, stores=stores) for stores in (False, True))
    ours, *others = zip(map(bytes_until_ready, sites), *times, strict=True)
    for trick, without in zip(EDITS, others, strict=True):
        saved = [1 - own / other for own, other in zip(ours, without, strict=True)]
        measured = "saves {:z.1%} of the bytes, {:z.0%} of a first start and {:z.0%} of a later one"
        is_worthwhile = max(saved) >= WORTHWHILE
        table.row(
            trick, "page", measured.format(*saved), f"≥ {WORTHWHILE:.0%} of one", is_worthwhile
        )
