"""A runtime trick that no longer fits its target fails the build, which names it."""

import pytest

from tests.edited_build import compiled_with
from wordle.errors import BuildError

RUNTIME = "static/js/runtime/runtime.js"
BUILD = "python/wordle/site/runtime"
PYODIDE = "node_modules/pyodide/pyodide"
POLYSCRIPT = "node_modules/polyscript/esm"

# Each case is one build. It maps what the build must say to the edit that makes it say so.
CASES = {
    "our JavaScript": {
        "PyScript's worker": ("bundle-runtime.js", "/worker/xworker.js", "/worker/gone.js"),
        "Python source": ("bundle-runtime.js", "/stdlib/pyscript.js", "/stdlib/gone.js"),
        "package store": ("bundle-runtime.js", "@webreflection/idb-map", "@webreflection/gone"),
        "both stand-ins": ("static/js/runtime/stand-ins.js", "instantiateStreaming", "gone"),
        "our options": (RUNTIME, "fsInit:", "gone:"),
        "stack switching": (RUNTIME, '"Suspending"', '"Gone"'),
        "classic script": ("bundle-runtime.js", '"import.meta.url":', '"gone":'),
    },
    "their JavaScript": {
        "both stand-ins": (f"{PYODIDE}.mjs", "await fetch(", "await globalThis.fetch("),
        "stack switching": (f"{PYODIDE}.asm.mjs", '"Suspending"in', '"Pausing"in'),
        "only loadPyodide": (
            f"{POLYSCRIPT}/interpreter/pyodide.js",
            "version },",
            "version, more },",
        ),
    },
    "Python": {
        "holds the library": ("python/bytecode.py", '".zip/"', '".gone/"'),
        "LEFT_OUT (gone)": ("python/sitecustomize.py", '"zipfile"}', '"zipfile", "gone"}'),
        "colour theme": ("python/sitecustomize.py", '== "_colorize"', '== "gone"'),
        "each unused table": (f"{BUILD}/unused_tables.py", "first + 1", "first + 2"),
        "between their exports (sqlite3_": (f"{BUILD}/unused_code.py", "|sqlite3_|", "|"),
        "every instruction (0x44)": (f"{BUILD}/relays.py", r"| \x44 .{8}", ""),
        "garbage collection": ("python/sitecustomize.py", "gc.disable()", ""),
        "reveals new modules": ("python/page_hooks.py", "sys.path_importer_cache.clear()", "pass"),
    },
}


@pytest.mark.parametrize("case", CASES)
def test_a_stale_trick_fails_the_build(case):
    with pytest.raises(BuildError, match="no longer true") as failure:
        compiled_with(CASES[case].values())
    assert [claim for claim in CASES[case] if claim not in str(failure.value)] == []
