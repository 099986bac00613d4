"""Rows of tiles. Scored ones can be pointed at, tapped, or reached with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from pyscript import document, window

from wordle.rule.letters import Tile, Tiles, capitals, direction
from wordle.rule.scoring import Mark
from wordle.text.pictures import MEANINGS
from wordle.web.dom import Element, Event, element, listen
from wordle.web.palette import colour_names

_MOVES = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}

TileHandler = Callable[[int, int], object]


class Line(NamedTuple):
    """A row as drawn: any tiles past `letters` are blank, and any past `marks` are plain."""

    letters: Tiles = ()
    marks: Sequence[Mark | None] = ()
    length: int = 0
    direction: str = ""
    style: str = ""


def picture(line: Line, chosen: int | None = None) -> Element:
    """A row that is only looked at."""
    places = range(max(line.length, len(line.letters), len(line.marks)))
    cells = zip_longest(places, line.letters, line.marks)
    tiles = [_still_tile(letter, mark, at == chosen).cloneNode(True) for at, letter, mark in cells]
    return _row(line, tiles)


# Cloning a tile is one call into the browser, where building it is up to nine.
@lru_cache(512)
def _still_tile(letter: Tile | None, mark: Mark | None, chosen: bool) -> Element:
    classes = f"tile {'' if mark is None else MEANINGS[mark]}{' chosen' * chosen}"
    return element("span", classes, *([capitals(letter)] if letter else []))


@lru_cache(512)
def _scored_tile(letter: Tile, mark: Mark, colour: str) -> Element:
    shown, meaning = capitals(letter), MEANINGS[mark]
    label = f"{shown}, {colour}"
    return element(
        "button", f"tile {meaning}", shown, data_mark=meaning, aria_label=label, tabindex=-1
    )


def _row(line: Line, tiles: list[Element]) -> Element:
    reading = line.direction or direction(line.letters)
    return element("div", f"row {line.style}", *tiles, style=f"--length:{len(tiles)}", dir=reading)


def _scored_row(line: Line, number: int) -> Element:
    colours = colour_names()
    cells = zip(line.letters, line.marks, strict=True)
    tiles = (_scored_tile(tile, mark, colours[mark]) for tile, mark in cells if mark is not None)
    row = _row(line, [tile.cloneNode(True) for tile in tiles])
    row.role, row.ariaLabel = "group", f"Row {number + 1}, {capitals(line.letters)}"
    return row


def _index(child: Element) -> int:
    return int(window.Array.prototype.indexOf.call(child.parentElement.children, child))


class Board:
    def __init__(
        self, root: Element, *, point: TileHandler | None = None, press: TileHandler | None = None
    ) -> None:
        self.root = root
        self._point, self._press = point, press or point
        self._lines: list[Line] = []
        listen(root, "pointermove", self._pointed)
        listen(root, "focusin", self._pointed)
        listen(root, "click", self._pressed)
        listen(root, "keydown", self._keyed)

    def draw(self, lines: Sequence[Line]) -> None:
        """Touches only the rows that changed."""
        if not self._lines:
            self.root.replaceChildren()
        focus = self.cell(document.activeElement)
        for number, (old, new) in enumerate(zip_longest(self._lines, lines)):
            if new is None:
                self.root.lastElementChild.remove()
            elif new != old:
                row = _scored_row(new, number) if new.marks else picture(new)
                if old is None:
                    self.root.append(row)
                else:
                    self.row(number).replaceWith(row)
        self._lines = list(lines)
        if focus:
            self.focus(*focus)
        # The whole board is one stop for the Tab key.
        first = self.root.querySelector("button")
        if first and not self.root.querySelector('[tabindex="0"]'):
            first.tabIndex = 0

    def row(self, number: int) -> Element:
        return self.root.children.item(number)

    def choose(self, cell: tuple[int, int] | None) -> None:
        """Outlines the tile that is being explained."""
        if old := self.root.querySelector(".chosen"):
            old.classList.remove("chosen")
        if cell and (tile := self._tile(*cell)):
            tile.classList.add("chosen")

    def _tile(self, number: int, place: int) -> Element:
        return self.root.querySelector(f":nth-child({number + 1}) > button:nth-child({place + 1})")

    def cell(self, target: Element) -> tuple[int, int] | None:
        if not (target and target.hasAttribute("data-mark") and self.root.contains(target)):
            return None
        return _index(target.parentElement), _index(target)

    def focus(self, number: int, place: int) -> None:
        if tile := self._tile(number, place):
            if stop := self.root.querySelector('[tabindex="0"]'):
                stop.tabIndex = -1
            tile.tabIndex = 0
            tile.focus()

    def _pointed(self, event: Event) -> None:
        if self._point and (cell := self.cell(event.target)):
            self._point(*cell)

    def _pressed(self, event: Event) -> None:
        if self._press and (cell := self.cell(event.target)):
            self._press(*cell)

    def _keyed(self, event: Event) -> None:
        if event.key in _MOVES and not event.altKey and (cell := self.cell(event.target)):
            event.preventDefault()
            down, across = _MOVES[event.key]
            backwards = self.row(cell[0]).dir == "rtl"
            self.focus(cell[0] + down, cell[1] + (-across if backwards else across))
