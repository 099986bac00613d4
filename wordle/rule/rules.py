"""The rules of one game: how many turns it has, and what earlier rows demand of the next guess."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from wordle.errors import OptionError
from wordle.message import Message, Plural, one_of
from wordle.rule.language import Tile, Tiles, Word
from wordle.rule.names import spelled_out
from wordle.rule.scoring import ABSENT, CORRECT, Marks, Row, match

NO_LIMIT = 10**9  # The number of turns in a game that goes on until it is won.


class Mode(StrEnum):
    """`Mode("Hard")` reads a name in any letter case, and raises `OptionError` for other text."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"

    @classmethod
    def _missing_(cls, value: object) -> Mode:
        for mode in cls:
            if mode == str(value).strip().lower():
                return mode
        raise OptionError(Message("The mode must be {modes}.", modes=one_of(list(cls))))


class Rules(NamedTuple):
    """The rules that differ between games. `Rules()` is the classic game."""

    mode: Mode = Mode.NORMAL
    turns: int = 6

    def refusal(self, guess: Word, rows: Sequence[Row]) -> Message | None:
        """Why the mode forbids `guess` after `rows`, or None if it allows it."""
        if self.mode is Mode.HARD and (cause := hard_refusal(guess, rows)):
            return Message("Hard mode: {cause}", cause=cause)
        if self.mode is Mode.STRICT and (cause := strict_refusal(guess, rows)):
            return Message("Strict mode: {cause}", cause=cause)
        return None


CLASSIC = Rules()


class Demands(NamedTuple):
    """What hard mode asks after one row."""

    greens: dict[int, Tile]  # These tiles must stay in these places.
    copies: Counter[Tile]  # Each revealed letter must be used at least this many times.


def demands(guess: Tiles, marks: Marks) -> Demands:
    cells = list(enumerate(zip(guess, marks, strict=True)))
    return Demands(
        {place: tile for place, (tile, mark) in cells if mark is CORRECT},
        Counter(tile for _, (tile, mark) in cells if mark is not ABSENT),
    )


def hard_refusal(guess: Word, rows: Sequence[Row]) -> Message | None:
    for earlier, marks in reversed(rows):
        greens, copies = demands(earlier.tiles, marks)
        for place, tile in greens.items():
            if guess.tiles[place] != tile:
                return Message(
                    "Place {place} must be {letter}, as in {earlier}.",
                    place=place + 1,
                    letter=earlier.letters[place],
                    earlier=earlier.capitals,
                )
        for tile, count in copies.items():
            if guess.tiles.count(tile) < count:
                return Plural(
                    "The guess needs {letter}, as {earlier} showed.",
                    "The guess needs {number} {letter}s, as {earlier} showed.",
                    count,
                    number=spelled_out(count),
                    letter=earlier.letters[earlier.tiles.index(tile)],
                    earlier=earlier.capitals,
                )
    return None


def strict_refusal(guess: Word, rows: Sequence[Row]) -> Message | None:
    """A guess fits a row if, were it the answer, that row would be coloured as it is."""
    for row in reversed(rows):
        marks, _ = match(row.guess.tiles, guess.tiles)
        if marks != row.marks:
            return hard_refusal(guess, [row]) or _refusal_beyond_hard(row, marks)
    return None


def _refusal_beyond_hard(row: Row, marks: Marks) -> Message:
    """Explains why strict mode refuses a guess that hard mode would allow.

    `marks` are the colours that the row would have if that guess were the answer.
    """
    differences = [place for place, mark in enumerate(marks) if mark != row.marks[place]]
    place = max(differences, key=marks.__getitem__)
    known = demands(row.guess.tiles, row.marks).copies[row.guess.tiles[place]]
    about = {"letter": row.guess.letters[place], "earlier": row.guess.capitals}
    if not known:
        return Message("The answer has no {letter}, as {earlier} showed.", **about)
    if marks[place] is CORRECT:
        return Message(
            "{letter} cannot be in place {place}, as {earlier} showed.", place=place + 1, **about
        )
    return Plural(
        "The answer has only one {letter}, as {earlier} showed.",
        "The answer has only {number} {letter}s, as {earlier} showed.",
        known,
        number=spelled_out(known),
        **about,
    )
