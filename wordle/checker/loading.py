"""Runs the parts of a file that define things, and leaves out its game loop."""

import __future__

import ast
import sys
from collections.abc import Callable, Iterator
from types import ModuleType

from wordle.checker.console import Flood, OutOfTime, captured
from wordle.checker.subject import described
from wordle.checker.verdict import Note, UncheckableError, note

FILE, MAX_CHARACTERS = "<your code>", 1_000_000
_DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign | ast.AugAssign


class Loaded:
    """A reader's file as a module. `beat` is called after each statement."""

    def __init__(self, text: str, beat: Callable[[], object]) -> None:
        self._lines, self._beat = text.split("\n"), beat
        # Dataclasses and enums look their module up by its name.
        self.module = sys.modules["checked_code"] = ModuleType("checked_code")
        self.skipped: list[Note] = []
        tree = _parsed(text)
        self._run_all(tree.body)
        self.unset = set(_bound_names(tree)) - set(vars(self.module))

    def line(self, file: str, number: int) -> str:
        return "".join(self._lines[number - 1 : number])

    def _run_all(self, statements: list[ast.stmt]) -> bool:
        """Whether all that was run succeeded."""
        results = [self._run(part) for whole in statements for part in _split(whole)]
        return all(results)

    def _run(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Try):
            handled = statement.handlers[0].body if statement.handlers else []
            return self._run_all(statement.orelse if self._run_all(statement.body) else handled)
        if not isinstance(statement, _DEFINITIONS | ast.Import | ast.ImportFrom):
            return True
        if isinstance(statement, ast.FunctionDef):
            # A decorator from a missing library, such as numba's, only makes a function faster.
            statement.decorator_list = list(filter(self._is_defined, statement.decorator_list))
        return self._execute(statement)

    def _execute(self, statement: ast.stmt) -> bool:
        # Annotations are never worked out, so they may name what could not be imported.
        flags = __future__.annotations.compiler_flag
        try:
            with captured():
                exec(compile(ast.Module([statement], []), FILE, "exec", flags), vars(self.module))
        except (Exception, SystemExit, Flood, OutOfTime) as error:
            self.skipped.append(note("skipped", line=statement.lineno, error=described(error)))
            return False
        finally:
            self._beat()
        return True

    def _is_defined(self, decorator: ast.expr) -> bool:
        names = [node.id for node in ast.walk(decorator) if isinstance(node, ast.Name)]
        return all(hasattr(self.module, n) or hasattr(sys.modules["builtins"], n) for n in names)


def _parsed(text: str) -> ast.Module:
    if len(text) > MAX_CHARACTERS:
        raise UncheckableError(note("too-long", limit=MAX_CHARACTERS))
    try:
        with captured():
            # Compiling finds errors that parsing does not, such as `return` outside a function.
            compile(tree := ast.parse(text, FILE), FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", described(error))
        code = "".join(text.split("\n")[line - 1 : line]).strip()[:200]
        where = note("line", line=line, code=code)
        raise UncheckableError(note("syntax", line=line, error=cause), where) from None
    return tree


def _split(statement: ast.stmt) -> list[ast.stmt]:
    """`import os, missing` still imports `os`."""
    if isinstance(statement, ast.Import):
        return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
    return [statement]


def _bound_names(node: ast.AST) -> Iterator[str]:
    """The names that the whole file would set, if it were run as a program."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield child.name
            inner = (part for part in ast.walk(child) if isinstance(part, ast.Global))
            yield from (name for part in inner for name in part.names)
        elif isinstance(child, ast.alias):
            yield (child.asname or child.name).partition(".")[0]
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        else:
            yield from _bound_names(child)
