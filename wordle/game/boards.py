"""A game's rows, which draw themselves as tiles in a notebook."""

from collections.abc import Iterable

from wordle.rule.language import Tile, Word
from wordle.rule.scoring import Mark, Row, row_for
from wordle.text import pictures


class PlayedRow(Row):
    """A `(guess, marks)` pair."""

    def _repr_html_(self) -> str:
        return pictures.html([self])


class Board(tuple[PlayedRow, ...]):
    """The rows of one answer. They end with the guess that finds it."""

    @classmethod
    def of(cls, answer: Word, guesses: Iterable[Word]) -> Board:
        rows = []
        for guess in guesses:
            rows.append(PlayedRow(*row_for(guess, answer=answer)))
            if guess.key == answer.key:
                break
        return cls(rows)

    @property
    def solved(self) -> bool:
        return bool(self) and self[-1].solved

    @property
    def key_marks(self) -> dict[Tile, Mark]:
        """Each letter's best mark so far."""
        seen = [pair for row in self for pair in zip(row.guess.tiles, row.marks, strict=True)]
        return dict(sorted(seen))  # Sorting puts each letter's best mark last, so that one is kept.

    def _repr_html_(self) -> str | None:
        return pictures.html(self) if self else None
