"""Runs the parts of a file that define things, and leaves out its game loop."""

import __future__

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from textwrap import dedent
from types import ModuleType

from wordle.checker.console import Flood, OutOfTime, captured
from wordle.checker.scope import names_used
from wordle.checker.stand_ins import import_or_stand_in
from wordle.checker.subject import described
from wordle.checker.verdict import Note, UncheckableError, note

FILE, MAX_CHARACTERS = "<your code>", 1_000_000
_FUNCTION = ast.FunctionDef | ast.AsyncFunctionDef
_DEFINITION = _FUNCTION | ast.ClassDef | ast.Import | ast.ImportFrom
_ASSIGNMENT = ast.Assign | ast.AnnAssign | ast.AugAssign
_FILLING_METHODS = {"add", "append", "extend", "insert", "setdefault", "update"}


class Loaded:
    """A reader's file as a module. `beat` is called after each statement."""

    def __init__(self, text: str, beat: Callable[[], object]) -> None:
        if len(text) > MAX_CHARACTERS:
            raise UncheckableError(note("too-long", limit=MAX_CHARACTERS))
        self._lines, self._beat = text.split("\n"), beat
        # Dataclasses and enums look their module up by its name.
        self.module = sys.modules["checked_code"] = ModuleType("checked_code")
        self._scope = vars(self.module)
        self._scope["__builtins__"] = vars(builtins) | {"__import__": import_or_stand_in}
        self.skipped: list[Note] = []
        self.unfinished: set[str] = set()  # Names that a statement which was left out would change.
        tree = self._parsed(dedent(text))  # A method may have been pasted without its class.
        self._run_all(tree.body)
        self.unset = set(_changed_names(tree)) - set(self._scope)

    def line(self, file: str, number: int) -> str:
        return "".join(self._lines[number - 1 : number])

    def _parsed(self, text: str) -> ast.Module:
        try:
            with captured():
                # Compiling finds errors that parsing does not, such as `return` outside a function.
                compile(tree := ast.parse(text, FILE), FILE, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            cause = note("syntax", line=line, error=getattr(error, "msg", described(error)))
            where = note("line", line=line, code=self.line(FILE, line).strip()[:200])
            raise UncheckableError(cause, where) from None
        return tree

    def _run_all(self, statements: list[ast.stmt]) -> bool:
        """Whether all that was run succeeded."""
        results = [self._run(part) for whole in statements for part in _split(whole)]
        return all(results)

    def _run(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Try):
            handled = statement.handlers[0].body if statement.handlers else []
            return self._run_all(statement.orelse if self._run_all(statement.body) else handled)
        if isinstance(statement, _FUNCTION):
            # A decorator from a missing library, such as numba's, only makes a function faster.
            statement.decorator_list = list(filter(self._is_defined, statement.decorator_list))
        if isinstance(statement, _DEFINITION | _ASSIGNMENT):
            return self._execute(statement)
        if isinstance(statement, ast.If) and _is_main_guard(statement.test):
            self._run_all([part for part in statement.body if isinstance(part, _DEFINITION)])
        self.unfinished.update(_changed_names(statement))
        return True

    def _execute(self, statement: ast.stmt) -> bool:
        # Annotations are never worked out, so they may name what could not be imported.
        flags = __future__.annotations.compiler_flag
        try:
            code = compile(ast.Module([statement], []), FILE, "exec", flags)
            # A loop that asks again after any exception would never end.
            if isinstance(statement, _ASSIGNMENT) and "input" in names_used(code, self._scope):
                raise EOFError("nobody is there to answer input()")
            with captured():
                exec(code, self._scope)
        except (Exception, SystemExit, Flood, OutOfTime) as error:
            self.skipped.append(note("skipped", line=statement.lineno, error=described(error)))
            self.unfinished.update(_changed_names(statement))
            return False
        finally:
            self._beat()
        return True

    def _is_defined(self, decorator: ast.expr) -> bool:
        names = [node.id for node in ast.walk(decorator) if isinstance(node, ast.Name)]
        return all(name in self._scope or hasattr(builtins, name) for name in names)


def _is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def _split(statement: ast.stmt) -> list[ast.stmt]:
    """`import os, missing` still imports `os`."""
    if isinstance(statement, ast.Import):
        return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
    return [statement]


def _changed_names(node: ast.AST) -> Iterator[str]:
    """The globals that this part of a file would set or fill, if it were run as a program."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
            declared = (part for part in ast.walk(node) if isinstance(part, ast.Global))
            yield from (name for part in declared for name in part.names)
        case ast.alias(name, other_name):
            yield (other_name or name).partition(".")[0]
        case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
            yield name
        case ast.Attribute(ast.Name(name), method) if method in _FILLING_METHODS:
            yield name
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _changed_names(child)
