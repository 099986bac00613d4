"""Runs inside Pyodide at build time: bundles the bytecode of just what the page imports."""

import ast
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

# Provided by JavaScript at run time.
FOREIGN = frozenset({"js", "jsffi", "polyscript", "_pyscript", "micropython"})


def write_bundles(booted: list[str], entries: dict[str, list[str]]) -> None:
    """The first bundle holds all that start-up needs; each other, what its entry modules add."""
    shipped: set[str] = set()
    for name, modules in entries.items():
        needed = _own_files(modules) | _library_files(booted, modules)
        _write_bundle(Path("out", f"{name}.bin"), needed - shipped)
        shipped = shipped or needed


def _own_file(module: str) -> Path | None:
    base = Path(*module.split("."))
    return next((p for p in (base / "__init__.py", base.with_suffix(".py")) if p.exists()), None)


def _imports(file: Path) -> Iterator[str]:
    """Every module that a file may import, those inside functions too."""
    tree = ast.parse(file.read_bytes())
    for block in tree.body:
        if isinstance(block, ast.If) and ast.unparse(block.test) == "TYPE_CHECKING":
            block.body = []  # Only a type checker reads these imports.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from filter(_own_file, (f"{node.module}.{alias.name}" for alias in node.names))


def _shipped_imports(file: Path) -> set[str]:
    imports = set(_imports(file))
    left_out: set[str] = imports & sys.modules["sitecustomize"].LEFT_OUT
    if left_out and file.parts[0] == "wordle":
        raise ImportError(f"{file} imports {min(left_out)}: take it out of LEFT_OUT.")
    return imports - left_out


def _reachable(entries: Iterable[str]) -> set[str]:
    """Our modules are read, not run, since they need a browser."""
    found: set[str] = set()
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        if module and module not in found and module.partition(".")[0] not in FOREIGN:
            found.add(module)
            waiting.append(module.rpartition(".")[0])
            if file := _own_file(module):
                waiting.extend(_shipped_imports(file))
    return found


def _own_files(entries: list[str]) -> set[str]:
    return {str(file) for module in _reachable(entries) if (file := _own_file(module))}


def _library_files(booted: list[str], entries: list[str]) -> set[str]:
    """The library's modules are run, since only that shows what they really import."""
    for module in set(sys.modules) - set(booted):
        del sys.modules[module]
    for module in sorted(_reachable(entries)):
        if not _own_file(module):
            import_module(module)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")}


def _write_bundle(path: Path, files: set[str]) -> None:
    """In the format that static/js/runtime/runtime.js unpacks."""
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    compiled = {}
    for file in sorted(files):
        name = file.removeprefix(f"{archive}/")
        source = Path(name).read_bytes() if name == file else zipimporter(archive).get_data(name)
        compiled[f"{name}c"] = _bytecode(source, name)
    index = json.dumps([[name, len(content)] for name, content in compiled.items()])
    path.write_bytes(b"".join([f"{index}\n".encode(), *compiled.values()]))


def _bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
