"""Rows of tiles. Scored ones can be pointed at, tapped, or reached with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from wordle.app.controller import Cell
from wordle.message import Message
from wordle.rule.language import Word
from wordle.rule.names import COLOURS
from wordle.rule.scoring import Mark
from wordle.text.rows import MEANINGS
from wordle.web.dom import document, element, listen
from wordle.web.palette import palette, say
from wordle.web.protocols import Element, Event

_ACROSS = {"ArrowLeft": -1, "ArrowRight": 1}
_DOWN = {"ArrowUp": -1, "ArrowDown": 1}


class DrawnRow(NamedTuple):
    """Tiles past the `letters` are blank, and tiles past the `marks` have no colour."""

    letters: Sequence[str] = ()
    marks: Sequence[Mark | None] = ()
    length: int = 0
    direction: str = "ltr"
    style: str = ""

    @classmethod
    def of(cls, word: Word, marks: Sequence[Mark | None], length: int = 0) -> "DrawnRow":
        return cls(word.letters, marks, length, word.direction)


def picture(row: DrawnRow, chosen: int | None = None) -> Element:
    """A row that is only looked at."""
    places = range(max(row.length, len(row.letters), len(row.marks)))
    cells = zip_longest(places, row.letters, row.marks)
    return _row(row, [_still_tile(letter, mark, at == chosen) for at, letter, mark in cells])


def tile_label(letter: str, mark: Mark) -> str:
    return say(Message("{letter}, {colour}", letter=letter, colour=COLOURS[mark]))


# Tiles are cloned from these, because that is one call into the browser and building one is nine.
@lru_cache(512)
def _still_tile(letter: str | None, mark: Mark | None, chosen: bool) -> Element:
    classes = f"tile {'' if mark is None else MEANINGS[mark]}{' chosen' if chosen else ''}"
    return element("span", classes, *([letter] if letter else []))


@lru_cache(512)
def _scored_tile(letter: str, mark: Mark, high_contrast: bool) -> Element:
    """The palette is an argument because it changes the label, and so must key the cache."""
    meaning, label = MEANINGS[mark], tile_label(letter, mark)
    return element(
        "button", f"tile {meaning}", letter, data_mark=meaning, aria_label=label, tabindex=-1
    )


def _row(row: DrawnRow, models: list[Element], **attributes: str) -> Element:
    tiles = [model.cloneNode(True) for model in models]
    style = f"--length:{len(tiles)}"
    return element("div", f"row {row.style}", *tiles, style=style, dir=row.direction, **attributes)


def _scored_row(row: DrawnRow, number: int) -> Element:
    cells = zip(row.letters, row.marks, strict=True)
    tiles = [_scored_tile(a, mark, palette.high_contrast) for a, mark in cells if mark is not None]
    label = Message("Row {number}, {word}", number=number + 1, word="".join(row.letters))
    return _row(row, tiles, role="group", aria_label=say(label))


class TileGrid:
    """`events` maps a DOM event on a scored tile to the action that `tell` is called with."""

    def __init__(self, root: Element, tell: Callable[[str, int, int], None], **events: str) -> None:
        self.root, self._tell = root, tell
        self._rows: list[DrawnRow] = []
        self._elements: list[Element] = []
        self._chosen: Cell | None = None
        self._wording, self._drawing = palette.wording, False
        root.replaceChildren()
        listen(root, "keydown", self._keyed)
        for kind, action in events.items():
            self._forward(kind, action)

    @classmethod
    def with_reasons(cls, root: Element, tell: Callable[[str, int, int], None]) -> "TileGrid":
        return cls(root, tell, pointermove="point", focusin="select", click="select")

    def draw(self, rows: list[DrawnRow], chosen: Cell | None = None) -> None:
        """Touches only the rows that changed, and outlines the chosen tile."""
        reworded, self._wording = self._wording is not palette.wording, palette.wording
        if rows != self._rows or reworded:
            self._drawing = True
            self._replace_rows(rows, reworded)
            self._drawing = False
        if chosen != self._chosen or reworded:
            self._chosen = chosen
            if old := self.root.querySelector(".chosen"):
                old.classList.remove("chosen")
            if chosen:
                self._tile(*chosen).classList.add("chosen")

    def row(self, number: int) -> Element:
        return self._elements[number]

    def cell(self, target: Element) -> Cell | None:
        """Where a scored tile of this board stands. It is None for any other element."""
        if not (target and target.hasAttribute("data-mark") and self.root.contains(target)):
            return None
        row = target.parentElement
        return self._elements.index(row), list(row.children).index(target)

    def focus(self, number: int, place: int) -> None:
        if number < len(self._rows) and 0 <= place < len(self._rows[number].marks):
            if stop := self.root.querySelector('[tabindex="0"]'):
                stop.tabIndex = -1
            self._tile(number, place).tabIndex = 0
            self._tile(number, place).focus()

    def _replace_rows(self, rows: list[DrawnRow], reworded: bool) -> None:
        focused = self.cell(document.activeElement)
        for extra in self._elements[len(rows) :]:
            extra.remove()
        del self._elements[len(rows) :]
        for number, row in enumerate(rows):
            if reworded or number >= len(self._rows) or row != self._rows[number]:
                self._put(number, _scored_row(row, number) if row.marks else picture(row))
        self._rows = rows
        if focused:
            self.focus(*focused)
        # The whole board is one stop for the Tab key.
        if not self.root.querySelector('[tabindex="0"]') and (
            tile := self.root.querySelector("button")
        ):
            tile.tabIndex = 0

    def _put(self, number: int, drawn: Element) -> None:
        if number < len(self._elements):
            self._elements[number].replaceWith(drawn)
            self._elements[number] = drawn
        else:
            self.root.append(drawn)
            self._elements.append(drawn)

    def _tile(self, number: int, place: int) -> Element:
        return self.row(number).querySelector(f":scope > :nth-child({place + 1})")

    def _forward(self, kind: str, action: str) -> None:
        def forward(event: Event) -> None:
            if not self._drawing and (cell := self.cell(event.target)):
                self._tell(action, *cell)

        listen(self.root, kind, forward)

    def _keyed(self, event: Event) -> None:
        if event.altKey or not (cell := self.cell(event.target)):
            return
        number, place = cell
        if across := _ACROSS.get(event.key):
            event.preventDefault()
            self.focus(
                number, place + (-across if self._rows[number].direction == "rtl" else across)
            )
        elif down := _DOWN.get(event.key):
            event.preventDefault()
            self.focus(self._next_scored_row(number, down), place)

    def _next_scored_row(self, number: int, step: int) -> int:
        """The nearest scored row in that direction. With none, it is the same row."""
        beyond = range(number + step, len(self._rows) if step > 0 else -1, step)
        return next((at for at in beyond if self._rows[at].marks), number)
