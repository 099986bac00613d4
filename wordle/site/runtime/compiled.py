"""Has Node bundle the JavaScript and CSS, and Pyodide compile the Python."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle.message import Message
from wordle.site import PACKAGE, SOURCES
from wordle.site.runtime.install import installed_runtime, program, run
from wordle.site.runtime.licences import runtime_licences

Compiled = dict[str, bytes]

# Each bundle's entry modules. All but the first load when they are first needed.
BUNDLES = {
    "start": ["sitecustomize", "page_hooks", "pyscript", "wordle.web.app", "wordle.web.compare"],
    **{
        name: [f"wordle.web.{name}"]
        for name in ("play", "solve", "review", "hints", "settings", "embedding")
    },
}


def compiled_files() -> Compiled:
    """All of a site that does not depend on its words, by file name."""
    runtime = installed_runtime()
    # Working below the runtime's folder lets Node find the packages there, and no others.
    with TemporaryDirectory(dir=runtime) as scratch:
        work = Path(scratch)
        _lay_out(work, runtime)
        node = program("node")
        with ThreadPoolExecutor() as pool:
            bundling = pool.submit(
                run, [node, "bundle.js"], work, Message("Could not bundle the JavaScript.")
            )
            run(
                [node, "compile.js", json.dumps(BUNDLES)],
                work,
                Message("Could not compile the Python."),
            )
            bundling.result()
        made = {path.name: path.read_bytes() for path in (work / "out").iterdir()}
    wasm = (runtime / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    return made | {"python.wasm": wasm, "licences.txt": runtime_licences(runtime).encode()}


def _lay_out(work: Path, runtime: Path) -> None:
    (work / "out").mkdir()
    shutil.copytree(SOURCES / "static", work / "static")
    for script in (PACKAGE / "site/runtime/node").glob("*.js"):
        shutil.copyfile(script, work / script.name)
    pyscript = runtime / "node_modules/@pyscript/core/src/stdlib/pyscript"
    for package in (PACKAGE, pyscript):
        for source in package.rglob("*.py"):
            copy = work / "python" / source.relative_to(package.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    for name in ("assumptions.py", "bytecode.py", "page_hooks.py", "sitecustomize.py"):
        shutil.copyfile(PACKAGE / "site/runtime" / name, work / "python" / name)
