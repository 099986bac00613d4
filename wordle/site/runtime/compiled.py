"""Has Node bundle the JavaScript and CSS, and Pyodide compile the Python."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle.message import Message
from wordle.site import PACKAGE, SOURCES
from wordle.site.runtime.imports import Bundle, add_late_bundles
from wordle.site.runtime.install import digest_of, installed_runtime, program, run
from wordle.site.runtime.kept import kept
from wordle.site.runtime.licences import runtime_licences
from wordle.site.runtime.sandbox import SANDBOX_DATA, SANDBOX_MODULES
from wordle.site.views import VIEWS

type Compiled = dict[str, bytes]
_RUN_IN_PYODIDE = "assumptions bytecode page_hooks sandbox_hooks sitecustomize webassembly"


def bundle_entries() -> dict[str, Bundle]:
    """Each bundle by name. All but the first bundle load when they are first needed."""
    first, *others = (view.name for view in VIEWS)
    runtime = ["sitecustomize", "page_hooks", "pyscript"]
    bundles = {"start": Bundle([*runtime, "wordle.web.page", f"wordle.web.views.{first}"], [])}
    bundles |= {name: Bundle([f"wordle.web.views.{name}"], ["wordle.web.page"]) for name in others}
    in_the_page = [*PACKAGE.glob("app/**/*.py"), *PACKAGE.glob("web/**/*.py")]
    add_late_bundles(bundles, in_the_page, PACKAGE.parent)
    return bundles | {"sandbox": Bundle(SANDBOX_MODULES, [])}


def compiled_files() -> Compiled:
    """All of a site that does not depend on its words, by file name."""
    runtime = installed_runtime()
    # Working below the runtime's folder lets Node find the packages there, and no others.
    with TemporaryDirectory(dir=runtime) as scratch:
        work = Path(scratch)
        _lay_out(work, runtime)
        # The runtime's folder is named for the lock file, so the name stands for the packages.
        made = kept(f"{runtime.name} {digest_of(work)}".encode(), lambda: _compile(work))
    return made | {"licences.txt": runtime_licences(runtime).encode()}


def _compile(work: Path) -> Compiled:
    node = program("node")
    with ThreadPoolExecutor() as pool:
        bundling = pool.submit(
            run, [node, "bundle.js"], work, Message("Could not bundle the JavaScript.")
        )
        entries = json.dumps(bundle_entries())
        run([node, "compile.js", entries], work, Message("Could not compile the Python."))
        bundling.result()
    return {path.name: path.read_bytes() for path in (work / "out").iterdir()}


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
    (work / "python" / SANDBOX_DATA).parent.mkdir(parents=True)
    shutil.copyfile(PACKAGE.parent / SANDBOX_DATA, work / "python" / SANDBOX_DATA)
    for name in _RUN_IN_PYODIDE.split():
        shutil.copyfile(PACKAGE / f"site/runtime/{name}.py", work / f"python/{name}.py")
