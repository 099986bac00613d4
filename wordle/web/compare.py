"""The Compare view."""

from pyscript import document

from wordle.app.comparison import MAX_GUESSES, compare
from wordle.rule.letters import MAX_CHARACTERS
from wordle.text.rows import emoji as emoji_rows
from wordle.text.rows import spoken
from wordle.web import address, notices
from wordle.web.board import Board, Line
from wordle.web.dom import Element, Event, listen
from wordle.web.guess_fields import GuessFields
from wordle.web.loader import web_module
from wordle.web.steps import StepsPanel
from wordle.web.view import View


class CompareView(View):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._answer, self._hide = self.find("#answer"), self.find("#hide")
        self._guesses = GuessFields(self.find(".fields"))
        self._board = Board(self.find("[data-board]"), point=self._explain)
        self._steps = StepsPanel(self.find(".steps"))
        self._comparison = compare("", [""])
        self._stepping = False
        self._current_row = 0
        self._shown_before = False
        # Whether the address holds a finished comparison, which Back should return to.
        self._settled = False
        listen(root, "input", lambda _: self._edited())
        listen(root, "change", self._settle)
        listen(root, "keydown", self._keyed)

    async def show(self, at: address.Address) -> None:
        answer, guesses = at.get("answer") or address.secret(), at.all("guess") or [""]
        if not answer and at.get("hide") and self._comparison.hidden:  # Back from another view.
            answer = self._answer.value
        typed_early = not self._shown_before and (self._answer.value or self._guesses.texts[0])
        if typed_early:
            answer, guesses[0] = self._answer.value or answer, self._guesses.texts[0] or guesses[0]
        self._shown_before = True
        # Going Back must not uncover a hidden answer, though a new answer may be shown.
        still_hidden = self._hide.checked and answer in ("", self._answer.value)
        self._hide.checked = bool(at.get("hide")) or still_hidden
        self._answer.value = answer
        self._guesses.fill(guesses)
        self._draw()
        self._settled = bool(self._comparison.scored)
        if typed_early or self._hide.checked:
            self._record(new_entry=False)
        document.scrollingElement.scrollTop = 0

    def on_add_guess(self) -> None:
        if all(texts := self._guesses.texts):
            self._guesses.fill([*texts, ""])
            self._draw()
        next((f for f in self._guesses.inputs if not f.value), self._guesses.inputs[-1]).focus()

    def on_remove_guess(self, index: str) -> None:
        texts = self._guesses.texts
        del texts[int(index)]
        self._guesses.fill(texts)
        self._guesses.inputs[int(index) - 1].focus()
        self._edited()

    def on_toggle_steps(self) -> None:
        self._stepping = not self._stepping
        self._draw_steps()
        if self._stepping:
            self._steps.root.querySelector(".primary").focus()

    async def on_copy(self) -> None:
        await notices.copy(emoji_rows(self._comparison.scored))

    async def on_embed(self) -> None:
        embedding = await web_module("embedding")
        if self.root.isConnected and self._comparison.scored:  # Still, after that wait.
            embedding.EmbedDialog.shared().show_comparison(self._comparison)

    def _edited(self) -> None:
        was_hidden = self._comparison.hidden
        self._draw()
        # Hiding overwrites the entry that spelled the answer out.
        self._record(new_entry=self._settled and self._comparison.hidden == was_hidden)
        self._settled = False

    def _settle(self, _: Event) -> None:
        self._settled = bool(self._comparison.scored)

    def _keyed(self, event: Event) -> None:
        if event.target.matches(".word") and event.key == "Enter" and not event.isComposing:
            self.on_add_guess()

    def _record(self, *, new_entry: bool) -> None:
        answer, hidden = self._answer.value[: MAX_CHARACTERS + 1], self._comparison.hidden
        pairs = [("hide", "1")] if hidden else [("answer", answer)] if answer else []
        pairs += [("guess", text[: MAX_CHARACTERS + 1]) for text in self._guesses.texts if text]
        address.write("compare", pairs, new_entry=new_entry, secret=answer if hidden else "")

    def _draw(self) -> None:
        before = self._comparison.scored
        hidden = self._hide.checked
        self._answer.type = "password" if hidden else "text"
        self._comparison = now = compare(self._answer.value, self._guesses.texts, hidden=hidden)
        length = len(now.answer) or max(5, *(len(row.guess) for row in now.rows))
        self._board.draw([Line(row.guess, row.marks, length) for row in now.rows])
        self._board.choose(None)
        self.say(now.problem or now.hint, "problem" if now.problem else "")
        if fresh := [row for row in now.scored if row not in before]:
            notices.speak(" ".join(str(spoken(row)) for row in fresh))
        self.find('[data-action="add_guess"]').disabled = len(now.rows) == MAX_GUESSES
        for button in self.root.querySelectorAll(".actions button"):
            button.disabled = not now.scored
        self._draw_steps()

    def _draw_steps(self) -> None:
        now, button = self._comparison, self.find('[data-action="toggle_steps"]')
        button.disabled = now.hidden or not now.scored
        showing = self._stepping and not button.disabled
        button.ariaExpanded = str(showing).lower()
        if showing:
            chosen = [row for row in now.rows[self._current_row :] if row.marks] or now.scored
            self._steps.show(chosen[0].guess, now.answer)
        else:
            self._steps.clear()

    def _explain(self, number: int, place: int) -> None:
        self._board.choose((number, place))
        self.say(self._comparison.why(number, place), "reason")
        self._current_row = number
        self._draw_steps()


VIEW = CompareView
