"""Runs inside Pyodide at build time: bundles the bytecode of just what the page imports."""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

from wordle.site.runtime import imports
from wordle.site.runtime.sandbox import SANDBOX_DATA

# Provided by JavaScript at run time.
FOREIGN = frozenset({"js", "jsffi", "polyscript", "_pyscript", "micropython"})


def write_bundles(booted: list[str], bundles: dict[str, imports.Bundle]) -> None:
    """The first bundle holds all that start-up needs; each other, what its entry modules add."""
    shipped: set[str] = set()
    for name, (entries, callers) in bundles.items():
        loaded = [_reachable([caller]) for caller in callers] or [set()]
        modules = _reachable(entries) - set.intersection(*loaded)
        files = {module: imports.module_file(module, Path()) for module in modules}
        library = sorted(module for module, file in files.items() if not file)
        own = [str(files[module]) for module in _in_import_order(modules) if files[module]]
        needed = [*sorted(_library_files(booted, library)), *own]
        data = [SANDBOX_DATA] if name == "sandbox" else []
        _write_bundle(Path("out", f"{name}.bin"), [f for f in needed if f not in shipped] + data)
        shipped = shipped or set(needed)


def _in_import_order(modules: set[str]) -> list[str]:
    """Each module follows those that it imports, so the page can pause between any two.

    Sorting by reach does that, since a module reaches more modules than any that it imports,
    unless the two import each other.
    """
    return sorted(modules, key=lambda module: (len(_reachable([module])), module))


def _reachable(entries: list[str]) -> set[str]:
    found = imports.reachable(entries, Path(), sys.modules["sitecustomize"].LEFT_OUT)
    return {module for module in found if module.partition(".")[0] not in FOREIGN}


def _library_files(booted: list[str], modules: list[str]) -> set[str]:
    """The library's modules are run, since only that shows what they really import."""
    for module in set(sys.modules) - set(booted):
        del sys.modules[module]
    for module in modules:
        import_module(module)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")}


def _write_bundle(path: Path, files: list[str]) -> None:
    """In the format that static/js/runtime/runtime.js unpacks."""
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    compiled: dict[str, bytes] = {}
    for file in files:
        name = file.removeprefix(f"{archive}/")
        source = Path(name).read_bytes() if name == file else zipimporter(archive).get_data(name)
        is_code = name.endswith(".py")
        compiled |= {f"{name}c": _bytecode(source, name)} if is_code else {name: source}
    index = json.dumps([[name, len(content)] for name, content in compiled.items()])
    path.write_bytes(b"".join([f"{index}\n".encode(), *compiled.values()]))


def _bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
