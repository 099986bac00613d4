"""Rows of tiles. Scored ones can be pointed at, tapped, or reached with the arrow keys."""

from collections.abc import Callable

from wordle.app.controller import Cell
from wordle.text.tile_markup import DrawnRow, scored_row, still_row
from wordle.web.dom import document, host, listen, parsed
from wordle.web.palette import palette
from wordle.web.protocols import Element, Event

_ACROSS = {"ArrowLeft": -1, "ArrowRight": 1}
_DOWN = {"ArrowUp": -1, "ArrowDown": 1}


def picture(row: DrawnRow, chosen: int | None = None) -> Element:
    """A row that is only looked at."""
    return parsed(still_row(row, chosen))


class TileGrid:
    """`events` maps a DOM event on a scored tile to the action that `tell` is called with."""

    def __init__(self, root: Element, tell: Callable[[str, int, int], None], **events: str) -> None:
        self.root, self._tell, self._children = root, tell, root.children
        self._rows: list[DrawnRow] | None = None  # Until the first drawing, the build's rows show.
        self._chosen: Cell | None = None
        self._wording, self._drawing = palette.wording, False
        # Where the focus alone chooses a tile, Enter is left for the view.
        self._pressing_keys = (" ",) if "focusin" in events else (" ", "Enter")
        listen(root, "keydown", self._keyed)
        for kind, action in events.items():
            self._forward(kind, action)

    @classmethod
    def with_reasons(cls, root: Element, tell: Callable[[str, int, int], None]) -> TileGrid:
        return cls(root, tell, pointermove="point", focusin="select", click="select")

    def draw(self, rows: list[DrawnRow], chosen: Cell | None = None) -> None:
        """Touches only the rows that changed, and outlines the chosen tile."""
        reworded, self._wording = self._wording is not palette.wording, palette.wording
        if rows != self._rows or reworded:
            self._drawing = True
            self._replace_rows(rows, None if reworded else self._rows)
            self._drawing = False
        if chosen != self._chosen or reworded:
            self._chosen = chosen
            if old := self.root.querySelector(".chosen"):
                old.classList.remove("chosen")
            if chosen:
                self._tile(*chosen).classList.add("chosen")

    def row(self, number: int) -> Element:
        return self._children.item(number)

    def cell(self, target: Element) -> Cell | None:
        """Where a scored tile of this board stands. It is None for any other element."""
        if not (target and target.hasAttribute("data-mark") and self.root.contains(target)):
            return None
        row = target.parentElement
        return list(self._children).index(row), list(row.children).index(target)

    def focus(self, number: int, place: int) -> None:
        if self._rows and number < len(self._rows) and 0 <= place < len(self._rows[number].marks):
            self._tile(number, place).focus()

    def _replace_rows(self, rows: list[DrawnRow], old: list[DrawnRow] | None) -> None:
        """A call into the browser is slow, so a whole row goes in as one piece of markup."""
        self._rows, first = rows, _first_scored(rows)

        def markup(at: int) -> str:
            if not rows[at].marks:
                return still_row(rows[at])
            return scored_row(rows[at], at, palette.wording, is_first=at == first)

        if old is None or len(old) > len(rows) or _first_scored(old) not in (first, None):
            focused = self.cell(document.activeElement)
            self.root.innerHTML = "".join(map(markup, range(len(rows))))
        else:
            changed = [at for at, row in enumerate(old) if row != rows[at]]
            had_buttons = any(old[at].marks for at in changed)
            focused = self.cell(document.activeElement) if had_buttons else None
            for at in changed:
                host.patch(self.row(at), markup(at))
            if added := "".join(map(markup, range(len(old), len(rows)))):
                self.root.insertAdjacentHTML("beforeend", added)
        if focused:
            self.focus(*focused)

    def _tile(self, number: int, place: int) -> Element:
        return self.row(number).children.item(place)

    def _forward(self, kind: str, action: str) -> None:
        def forward(event: Event) -> None:
            if not self._drawing and (cell := self.cell(event.target)):
                self._tell(action, *cell)

        listen(self.root, kind, forward)

    def _keyed(self, event: Event) -> None:
        if event.altKey or not self._rows or not (cell := self.cell(event.target)):
            return
        number, place = cell
        if event.key in self._pressing_keys:
            event.preventDefault()
            event.target.click()
        elif across := _ACROSS.get(event.key):
            event.preventDefault()
            self.focus(
                number, place + (-across if self._rows[number].direction == "rtl" else across)
            )
        elif down := _DOWN.get(event.key):
            event.preventDefault()
            beyond = range(number + down, len(self._rows) if down > 0 else -1, down)
            self.focus(next((at for at in beyond if self._rows[at].marks), number), place)


def _first_scored(rows: list[DrawnRow]) -> int | None:
    return next((at for at, row in enumerate(rows) if row.marks), None)
