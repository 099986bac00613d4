"""A game's rows, which draw themselves as tiles in a notebook."""

from collections.abc import Iterable

from wordle.rule.language import Word
from wordle.rule.scoring import Row, row_for
from wordle.text import pictures


class PlayedRow(Row):
    """A `(guess, marks)` pair."""

    def _repr_html_(self) -> str:
        return pictures.html([self])


class Board(tuple[PlayedRow, ...]):
    """The rows of one answer. They end with the guess that finds it."""

    @classmethod
    def of(cls, answer: Word, guesses: Iterable[Word]) -> "Board":
        rows = []
        for guess in guesses:
            rows.append(PlayedRow(*row_for(guess, answer=answer)))
            if guess.key == answer.key:
                break
        return cls(rows)

    @property
    def solved(self) -> bool:
        return bool(self) and self[-1].solved

    def _repr_html_(self) -> str | None:
        return pictures.html(self) if self else None
