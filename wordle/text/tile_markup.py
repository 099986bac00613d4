"""The page's rows of tiles, as markup. The build draws the first ones, and the page the rest."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from wordle.message import Message, Wording
from wordle.rule.language import Word
from wordle.rule.names import COLOURS
from wordle.rule.scoring import Mark, Row
from wordle.text.markup import escaped
from wordle.text.rows import MEANINGS


class DrawnRow(NamedTuple):
    """Tiles past the `letters` are blank, and tiles past the `marks` have no colour."""

    letters: Sequence[str] = ()
    marks: Sequence[Mark | None] = ()
    length: int = 0
    direction: str = "ltr"
    style: str = ""

    @classmethod
    def of(cls, word: Word, marks: Sequence[Mark | None], length: int = 0) -> DrawnRow:
        return cls(word.letters, marks, length, word.direction)


def tile_label(letter: str, mark: Mark) -> Message:
    return Message("{letter}, {colour}", letter=letter, colour=COLOURS[mark])


def still_row(row: DrawnRow, chosen: int | None = None) -> str:
    """A row that is only looked at."""
    places = range(max(row.length, len(row.letters), len(row.marks)))
    cells = zip_longest(places, row.letters, row.marks)
    return _row(row, [_still_tile(letter, mark, at == chosen) for at, letter, mark in cells])


def scored_row(row: DrawnRow, number: int, wording: Wording, *, is_first: bool) -> str:
    """A row whose tiles act as buttons. The Tab key stops only at the first tile of a board.

    They are spans like any other tile, so that scoring a row replaces no element.
    """
    tiles = [
        f'<span role="button" tabindex="{-1 if at or not is_first else 0}" '
        + _scored_tile(letter, mark, wording)
        for at, (letter, mark) in enumerate(zip(row.letters, row.marks, strict=True))
        if mark is not None
    ]
    label = Message("Row {number}, {word}", number=number + 1, word="".join(row.letters))
    return _row(row, tiles, f' role="group" aria-label="{escaped(wording.say(label))}"')


def reason_items(row: Row, reasons: Iterable[str]) -> str:
    """Each tile of a row beside its reason, as the items of a list."""
    cells = zip(row.guess.letters, row.marks, reasons, strict=True)
    return "".join(
        f'<li><span aria-hidden="true">{_still_tile(letter, mark, False)}</span>'
        f"<span>{escaped(reason)}</span></li>"
        for letter, mark, reason in cells
    )


@lru_cache(512)
def _still_tile(letter: str | None, mark: Mark | None, chosen: bool) -> str:
    classes = ["tile", *([] if mark is None else [MEANINGS[mark]]), *(["chosen"] * chosen)]
    return f'<span class="{" ".join(classes)}">{escaped(letter or "")}</span>'


@lru_cache(512)
def _scored_tile(letter: str, mark: Mark, wording: Wording) -> str:
    meaning, label = MEANINGS[mark], escaped(wording.say(tile_label(letter, mark)))
    about = f'class="tile {meaning}" data-mark="{meaning}" aria-label="{label}"'
    return f"{about}>{escaped(letter)}</span>"


def _row(row: DrawnRow, tiles: list[str], attributes: str = "") -> str:
    about = f'class="row {row.style}" style="--length:{len(tiles)}" dir="{row.direction}"'
    return f"<div {about}{attributes}>{''.join(tiles)}</div>"
