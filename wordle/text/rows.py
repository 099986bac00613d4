"""Scored rows as plain text."""

from collections.abc import Sequence
from functools import lru_cache

from wordle.message import Joined, Message
from wordle.rule.names import COLOURS
from wordle.rule.scoring import SQUARES, Mark, Marks, Row, squares

MAX_ROWS = 12  # Compare, Solve and Review take no more than this.
MEANINGS = ("absent", "present", "correct")  # What markup and styles call each mark.
HIGH_CONTRAST_SQUARES = "⬛🟦🟧"

_COLOURED = ("\x1b[1;97;100m {} \x1b[0m", "\x1b[1;30;43m({})\x1b[0m", "\x1b[1;30;42m[{}]\x1b[0m")
_BRACKETED = (" {} ", "({})", "[{}]")


def digits(marks: Marks) -> str:
    return "".join(map("012".__getitem__, marks))


def colour_names(marks: Marks) -> Message:
    return Joined(COLOURS[mark] for mark in marks)


def emoji(rows: Sequence[Row], palette: str = SQUARES) -> str:
    """A row with no marks is drawn blank."""
    return "\n".join(_emoji_row(row, palette) for row in rows)


def spoken(row: Row) -> Message:
    """A row's text alternative: `LOLLY: L yellow, O yellow, L green, L grey, Y grey.`"""
    tiles = (
        Message("{letter} {colour}", letter=letter, colour=COLOURS[mark])
        for letter, mark in zip(row.guess.letters, row.marks, strict=True)
    )
    return Message("{guess}: {tiles}.", guess=row.guess.capitals, tiles=Joined(tiles, ", "))


def terminal(row: Row, *, colour: bool) -> str:
    """Coloured tiles or, without colour, `[G]` for green, `(Y)` for yellow and a bare grey."""
    return terminal_gaps(row.marks, colour) % row.guess.letters


@lru_cache(1024)
def terminal_gaps(marks: Marks, colour: bool) -> str:
    """A row's tiles, with `%s` for each letter."""
    return " ".join([terminal_tile("%s", mark, colour=colour) for mark in marks])


def terminal_tile(letter: str, mark: Mark, *, colour: bool) -> str:
    return (_COLOURED if colour else _BRACKETED)[mark].format(letter)


def _emoji_row(row: Row, palette: str) -> str:
    line = squares(row.marks, palette) or "⬜" * row.guess.length
    # Squares have no direction of their own. These marks keep the first one on the right,
    # whichever way the text around them runs.
    return f"\u200f{line}\u200f" if row.guess.direction == "rtl" else line
