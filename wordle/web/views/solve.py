"""The Solve view."""

from wordle.app.solve import SolveController, withheld_notice
from wordle.message import Message, Number, Plural
from wordle.rule.language import Word
from wordle.solver.advice import Advice
from wordle.solver.position import Suggestion
from wordle.text.numbers import percent
from wordle.text.tile_markup import DrawnRow
from wordle.web.board import TileGrid
from wordle.web.dom import element, is_shortcut, listen
from wordle.web.palette import say
from wordle.web.protocols import Element, Event
from wordle.web.site import site
from wordle.web.view import View

# More words than this are plain text, since each button takes several calls into the browser.
_MOST_CHIPS = 60


class SolveView(View[SolveController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, SolveController(site))
        self._board = TileGrid(self.find("[data-board]"), self.tell, click="cycle")
        listen(self._board.root, "keydown", self._keyed)

    def draw(self) -> None:
        state = self.controller
        self.fill(entry=state.entry, hard=state.hard, common=state.common, length=str(state.length))
        self._board.draw([DrawnRow.of(*row) for row in state.rows])
        self.show("[data-board]", state.rows)
        self.show(".edits", state.rows)
        self.show(".length", not state.rows)
        self.show(".findings", state.advice)
        if state.advice and self.changed(
            "advice", (state.advice, bool(state.rows), state.showing_all)
        ):
            self._draw_advice(state.advice)
        if state.entry_to_retype:
            # Typing now replaces the refused text, as it does for text that was entered early.
            state.entry_to_retype = False
            self.find("#next").select()

    def on_take(self, word: str) -> None:
        self.tell("take", word)
        self._board.focus(len(self.controller.rows) - 1, 0)

    def on_clear(self) -> None:
        self.tell("clear")
        self.find("#next").focus()

    def _keyed(self, event: Event) -> None:
        """On a tile, a digit sets its colour, and any letter starts the next guess."""
        if is_shortcut(event) or not (cell := self._board.cell(event.target)):
            return
        row, place = cell
        if event.key in ("0", "1", "2"):
            self.tell("colour", row, place, int(event.key))
            self._board.focus(row, place + 1)
        elif (len(event.key) == 1 and event.key != " ") or event.key in ("Dead", "Process"):
            self.find("#next").focus()

    def _draw_advice(self, advice: Advice) -> None:
        words = advice.likeliest if self.controller.rows else []
        self.write(".left", _heading(advice, words))
        in_full = self.controller.showing_all and len(words) > _MOST_CHIPS
        self.find(".chips").replaceChildren(*map(_chip, [] if in_full else words))
        self.show(".all-words", in_full)
        self.write(".all-words", " ".join(word.capitals for word in words) if in_full else None)
        self.show('[data-action="show_all"]', 0 < len(words) < advice.left - len(advice.withheld))
        self.show(".withheld", words and advice.withheld)
        self.write(".withheld span", withheld_notice(advice))
        self.show(".last-guess", advice.last_guess)
        self.show(".ranking", not advice.last_guess)
        self.find("tbody").replaceChildren(*map(_table_row, advice.suggestions))


def _heading(advice: Advice, shown: list[Word]) -> Message:
    left = advice.left
    if shown and len(shown) + len(advice.withheld) < left:
        return Plural(
            "{count} word left. Some likely ones:", "{count:,} words left. Some likely ones:", left
        )
    return Plural("{count} word left", "{count:,} words left", left)


def _chip(word: Word) -> Element:
    return element("button", "chip", word.capitals, data_action="take", data_value=word)


def _table_row(suggestion: Suggestion) -> Element:
    word, left, worst, chance = suggestion
    figures = (
        element("td", "", say(n)) for n in (Number(left, ",.1f"), Number(worst), percent(chance))
    )
    return element("tr", "", element("th", "", _chip(word), scope="row"), *figures)


VIEW = SolveView
