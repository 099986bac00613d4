"""Runs inside Pyodide at build time, and fails the build if a Python trick no longer fits.

docs/runtime.md explains the tricks.
"""

import gc
import re
import sys
import traceback
from collections.abc import Iterator
from importlib import import_module, invalidate_caches
from pathlib import Path


def check_assumptions(of_webassembly: list[tuple[str, bool]]) -> None:
    """Call this once the bundles are written."""
    if broken := [claim for claim, holds in [*_assumptions(), *of_webassembly] if not holds]:
        raise AssertionError(
            f"These are no longer true (see docs/runtime.md): {'; '.join(broken)}."
        )


def _assumptions() -> Iterator[tuple[str, bool]]:
    """Each thing that a trick relies on, and whether it is true."""
    index = Path("out/start.bin").read_bytes().partition(b"\n")[0]
    yield "the first bundle holds the library", b'"encodings/__init__.pyc"' in index
    unwanted = ", ".join(sorted(sys.modules["sitecustomize"].LEFT_OUT - _wanted_modules()))
    yield f"start-up imports all of LEFT_OUT ({unwanted})", not unwanted
    yield "tracebacks need no colour theme", _formats_a_traceback()
    yield "garbage collection is off during start-up", not gc.isenabled()
    yield "clearing the importers' cache reveals new modules", _finds_a_new_module()
    yield "invalidate_caches() needs importlib.metadata", _invalidating_imports_metadata()


def _wanted_modules() -> set[str]:
    """The left-out modules that Pyodide has asked for, and those that PyScript will."""
    pyscript = re.findall(r"from (pyscript\.\w+)", Path("pyscript/__init__.py").read_text("utf-8"))
    return {*sys.modules["sitecustomize"].Placeholders.requested, *pyscript}


def _formats_a_traceback() -> bool:
    try:
        return traceback.format_exception(ValueError("cause")) == ["ValueError: cause\n"]
    except ImportError, AttributeError, TypeError:
        return False


def _finds_a_new_module() -> bool:
    """Python remembers that a folder was missing, so a module put there later stays hidden."""
    machinery = import_module("importlib.machinery")
    folder = Path("later").absolute()
    machinery.PathFinder.find_spec("arrival", [str(folder)])
    folder.mkdir()
    (folder / "arrival.py").touch()
    import_module("page_hooks").notice_new_modules()
    return machinery.PathFinder.find_spec("arrival", [str(folder)]) is not None


def _invalidating_imports_metadata() -> bool:
    try:
        invalidate_caches()
    except ImportError:  # It went so far as to use a module that is left out.
        return True
    return "importlib.metadata" in sys.modules
