"""The code that is being checked, and how it is called."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from traceback import walk_tb
from typing import Any, NamedTuple

from wordle.checker.channels import Extract, everything
from wordle.checker.console import PRINTED, Flood, OutOfTime, captured
from wordle.checker.entries import Entry
from wordle.checker.pairs import Pairs
from wordle.checker.verdict import SHAPES, Note, UncheckableError, note

type Progress = Callable[[float], object]
RAISED = "\0"  # It stands for the output of a call that raised an exception.
_BATCH, _USUAL_CALLS = 1000, SHAPES + 12_000


class Style(NamedTuple):
    """One way to pass the two words."""

    answer_first: bool
    upper: bool = False
    lists: bool = False

    def arguments(self, answers: Sequence[str], guesses: Sequence[str]) -> list[Any]:
        columns: list[Any] = [answers, guesses] if self.answer_first else [guesses, answers]
        if self.upper:
            columns = [map(str.upper, column) for column in columns]
        return [map(list, column) for column in columns] if self.lists else columns


class Subject:
    """A Python function. `lines` is its file, and `unset` has the names that loading left out."""

    def __init__(
        self,
        entry: Entry,
        progress: Progress,
        lines: Callable[[str, int], str],
        unset: Collection[str] = (),
    ) -> None:
        self.entry, self._progress, self._line, self._unset = entry, progress, lines, unset
        self._calls = 0

    def outputs(self, pairs: Pairs, style: Style, extract: Extract) -> list[str]:
        found: list[str] = []
        with captured():
            for start in range(0, len(pairs.guesses), _BATCH):
                answers, guesses = (column[start : start + _BATCH] for column in pairs[:2])
                with self._contained(style, lambda: pairs.rows()[len(found)]):
                    self._run(style.arguments(answers, guesses), guesses, extract, found)
                self._calls += len(guesses)
                self._progress(min(self._calls / _USUAL_CALLS, 1))
        return found

    def _run(
        self, columns: list[Any], guesses: Sequence[str], extract: Extract, found: list[str]
    ) -> None:
        """This loop runs for every pair, so it does as little as it can."""
        function, parts, take, add = self.entry.call, PRINTED.parts, PRINTED.take, found.append
        for first, second, guess in zip(*columns, guesses, strict=True):
            try:
                value = function(first, second)
            except Exception, SystemExit:
                take()
                add(RAISED)
                continue
            printed = take() if parts else ""
            try:
                add(extract(value, printed, guess))
            except Exception:
                add(_shown(value, printed))

    def call_text(self, answer: str, guess: str, style: Style) -> str:
        words = (next(iter(column)) for column in style.arguments([answer], [guess]))
        return self.entry.written.format(*map(repr, words))

    def failure(self, answer: str, guess: str, style: Style) -> tuple[Note, ...]:
        """Why a call raised. If the cause is not the function's logic, the check ends."""
        words = [next(iter(column)) for column in style.arguments([answer], [guess])]
        call = self.call_text(answer, guess, style)
        with captured(), self._contained(style, lambda: (answer, guess)):
            try:
                everything(self.entry.call(*words), "", guess)
            except (Exception, SystemExit) as error:
                notes = (note("raised", call=call, error=described(error)), *self._place(error))
                if isinstance(error, NameError) and error.name in self._unset:
                    raise UncheckableError(*notes, note("not-run", name=str(error.name))) from None
                if isinstance(error, EOFError | ImportError | OSError | MemoryError | SystemExit):
                    raise UncheckableError(*notes) from None
                return notes
        raise UncheckableError(note("remembers", call=call))

    @contextmanager
    def _contained(self, style: Style, pair: Callable[[], tuple[str, str]]) -> Iterator[None]:
        try:
            yield
        except Flood as error:
            raise UncheckableError(note("flood"), *self._place(error)) from None
        except OutOfTime as error:
            stuck = note("stuck", call=self.call_text(*pair(), style))
            raise UncheckableError(stuck, *self._place(error)) from None

    def _place(self, error: BaseException) -> list[Note]:
        """The last line of the reader's own file that ran."""
        file = self.entry.file
        lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
        return [note("line", line=n, code=self._line(file, n).strip()[:200]) for n in lines[-1:]]


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:300]


def _shown(value: object, printed: str) -> str:
    """For an output of another form than the rest. A generator raises only when it is read."""
    return RAISED if isinstance(value, Iterator) else everything(value, printed, "")
