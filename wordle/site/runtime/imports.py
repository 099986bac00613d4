"""Reads what the page's modules import. They cannot be run for that, since they need a browser.

Code loads later by calling `await load("NAME")` and then importing. The imports that directly
follow such a call make up the bundle NAME.
"""

import ast
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple


@cache
def module_file(module: str, root: Path) -> Path | None:
    """A name with a capital is a class, even where the file system would ignore its case."""
    base = root.joinpath(*module.split("."))
    files = (base / "__init__.py", base.with_suffix(".py"))
    return next((file for file in files if module.islower() and file.exists()), None)


class Bundle(NamedTuple):
    """Code that loads together. It need not hold what all of its callers have imported."""

    entries: list[str]
    callers: list[str]


def add_late_bundles(bundles: dict[str, Bundle], files: Iterable[Path], root: Path) -> None:
    """Adds each bundle that these files load."""
    for file in sorted(files):
        source = file.read_bytes()
        for name, statements in _late_imports(ast.parse(source if b"load(" in source else "")):
            entries, callers = bundles.setdefault(name, Bundle([], []))
            entries += _modules(statements, root)
            callers.append(".".join(file.relative_to(root).with_suffix("").parts))


@cache
def imported_at_once(file: Path, root: Path) -> set[str]:
    """Every module that a file may import without loading a bundle, inside functions too."""
    tree = ast.parse(file.read_bytes())
    for block in tree.body:
        if isinstance(block, ast.If) and ast.unparse(block.test) == "TYPE_CHECKING":
            block.body = []  # Only a type checker reads these imports.
    late = {statement for _, statements in _late_imports(tree) for statement in statements}
    return set(_modules((node for node in _statements(tree) if node not in late), root))


def reachable(entries: Iterable[str], root: Path, left_out: Collection[str]) -> set[str]:
    """The entry modules, and all that they import directly or through files under `root`."""
    found: set[str] = set()
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        if not module or module in found:
            continue
        found.add(module)
        file = module_file(module, root)
        imports = imported_at_once(file, root) if file else set()
        if module.startswith("wordle.") and (missing := imports.intersection(left_out)):
            raise ImportError(f"{module} imports {min(missing)}: take it out of LEFT_OUT.")
        waiting += [module.rpartition(".")[0], *imports.difference(left_out)]
    return found


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but far quicker, since no expression can hold an import."""
    yield node
    for part in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, part, ()):
            yield from _statements(child)


def _late_imports(tree: ast.Module) -> Iterator[tuple[str, list[ast.stmt]]]:
    for node in _statements(tree):
        body = node.body if isinstance(node, ast.AsyncFunctionDef) else []
        for at, statement in enumerate(body):
            if name := _bundle_loaded_by(statement):
                yield name, list(takewhile(lambda s: isinstance(s, ast.ImportFrom), body[at + 1 :]))


def _bundle_loaded_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Expr(ast.Await(ast.Call(function, [ast.Constant(str(name))]))):
            return name if ast.unparse(function).rpartition(".")[2] == "load" else None
    return None


def _modules(nodes: Iterable[ast.AST], root: Path) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (node.module, *(name for name in inner if module_file(name, root)))
