"""The Compare view."""

from wordle.app.compare import CompareController
from wordle.message import Message
from wordle.rule.scoring import Marks, Row
from wordle.text.rows import emoji, spoken
from wordle.text.tile_markup import DrawnRow, still_row
from wordle.text.wrong_marks import wrong_label, wrong_places
from wordle.web.board import TileGrid, picture
from wordle.web.dom import document, element, fragment, language
from wordle.web.loader import load
from wordle.web.palette import palette, say
from wordle.web.protocols import Element
from wordle.web.sharing import copy
from wordle.web.tasks import Latest
from wordle.web.view import View

_REASONS_WAIT = 0.08
_TOGGLE = '[data-action="toggle_steps"]'
_BACK, _NEXT = '.steps [data-value="-1"]', '.steps [data-value="1"]'


class CompareView(View[CompareController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, CompareController(language))
        self._board = TileGrid.with_reasons(self.find("[data-board]"), self.tell)
        self._reasons = Latest()
        self._typed: list[str] = []

    def opened(self) -> None:
        document.scrollingElement.scrollTop = 0
        self._typed = []
        # Only an address gives the controller words that are not in the fields already.
        state = self.controller
        self.fill(answer=state.answer_text, guesses=state.guess_texts, hide=state.hidden)

    def draw(self) -> None:
        state = self.controller
        self.set("#answer", "type", "password" if state.hidden else "text")
        length = state.answer.length or max(5, *(row.guess.length for row in state.rows))
        self._board.draw([DrawnRow.of(*row, length) for row in state.rows], state.chosen)
        self.set('[data-action="copy"]', "disabled", not state.scored)
        self.set('[data-action="embed"]', "disabled", not state.scored)
        self.set(_TOGGLE, "disabled", not state.can_step)
        self.set(_TOGGLE, "aria-expanded", "true" if state.walk else "false")
        # After a key, the list of reasons waits until the tiles are on the screen.
        before, self._typed = self._typed, [state.answer_text, *state.guess_texts]
        if before and self._typed != before and not state.hidden:
            self._reasons.after(_REASONS_WAIT, self.draw_reasons)
        else:
            self.draw_reasons()
        if self.changed("wrong", state.wrong):
            self._draw_wrong()
        if self.changed("step", (state.walk, state.step_number)):
            self._draw_step()

    def on_toggle_steps(self) -> None:
        self.tell("toggle_steps")
        if self.controller.walk:
            self.find(_NEXT).focus()

    async def on_copy(self) -> None:
        await copy(emoji(self.controller.scored, palette.squares))

    async def on_embed(self) -> None:
        await load("embedding")
        from wordle.text.subject import comparison
        from wordle.web.dialogs.embed import EmbedDialog

        state = self.controller
        address = state.published_address
        answer, link = (state.answer, fragment(address)) if address else (None, "")
        subject = comparison(answer, state.publishable, link)
        figure = subject.figure._replace(wrong=state.wrong)
        EmbedDialog(subject._replace(figure=figure, steps=bool(state.walk)))

    def _draw_wrong(self) -> None:
        wrong = self.controller.wrong
        self.show(".right-label", wrong)
        self.show(".wrong-rows", wrong)
        self.find(".wrong-rows").replaceChildren(*(_wrong_row(*pair) for pair in wrong.items()))

    def _draw_step(self) -> None:
        state, number, count = (
            self.controller,
            self.controller.step_number,
            len(self.controller.walk),
        )
        self.show(".steps", state.walk)
        if not state.walked_row:
            # The panel is emptied as well as hidden, since it spells out the answer.
            self.find(".stock").replaceChildren()
            self.find(".tried").replaceChildren()
            self.write(".steps p", None)
            return
        step, guess = state.walk[number], state.walked_row.guess
        used = [step.used.get(place) for place in range(state.answer.length)]
        self.find(".stock").innerHTML = still_row(DrawnRow.of(state.answer, used))
        self.find(".tried").innerHTML = still_row(DrawnRow.of(guess, step.marks), step.place)
        self.write(".steps h2", step.title)
        self.write(".steps p", step.sentence)
        self.write(".steps .count", Message("{number} of {count}", number=number + 1, count=count))
        # `disabled` would throw the keyboard's focus away.
        self.set(_BACK, "aria-disabled", str(number == 0).lower())
        self.set(_NEXT, "aria-disabled", str(number == count - 1).lower())


def _wrong_row(row: Row, given: Marks) -> Element:
    tiles = picture(DrawnRow.of(row.guess, given))
    for place in wrong_places(row, given):
        tiles.querySelector(f":scope > :nth-child({place + 1})").classList.add("mistaken")
    board = element(
        "div", "board", tiles, role="img", aria_label=say(spoken(Row(row.guess, given)))
    )
    return element("div", "", element("p", "row-label", say(wrong_label(row, given))), board)


VIEW = CompareView
