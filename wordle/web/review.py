"""The Review view."""

from wordle.errors import LengthError, WordleError
from wordle.rule.language import ENGLISH
from wordle.rule.letters import MAX_CHARACTERS, Tiles, canonical, tiles
from wordle.rule.modes import MODES
from wordle.rule.reasons import why
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import Row
from wordle.solver.engine import engine_for
from wordle.solver.entries import check_length, list_note, mode_note, read_game, split_guesses
from wordle.solver.possibilities import possibilities
from wordle.solver.review import including, review
from wordle.text.grids import MAX_TEXT, is_grid, read_grid
from wordle.text.rows import spoken
from wordle.web import address, browser, thinking
from wordle.web.board import Board, Line, picture
from wordle.web.dom import Element, element, listen
from wordle.web.review_cards import possibilities_card, summary_card, turn_card
from wordle.web.thinking import ThinkingView, think


class ReviewView(ThinkingView):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._answer, self._played, self._mode = map(self.find, ("#solution", "#played", "#mode"))
        self._board = Board(self.find("[data-board]"), point=self._explain)
        self._rows: list[Row] = []
        self._reviewed: Tiles = ()
        self._shown_before = False
        listen(root, "input", lambda _: self._edited())

    async def show(self, at: address.Address) -> None:
        typed_early = not self._shown_before and (self._answer.value or self._played.value)
        self._shown_before = True
        if typed_early:
            self._edited()
            return
        self._answer.value = at.get("answer")
        self._played.value = at.get("grid") or " ".join(at.all("guess"))
        self._mode.value = at.get("mode") if at.get("mode") in MODES else "normal"
        self.begin(self._analyse())

    def _guesses(self) -> list[str]:
        return split_guesses(self._played.value[:MAX_TEXT], self._answer.value)

    def _edited(self) -> None:
        text = self._played.value[: MAX_TEXT + 1]
        pairs = [("answer", self._answer.value[: MAX_CHARACTERS + 1])]
        pairs += [("grid", text)] if is_grid(text) else [("guess", g) for g in self._guesses()]
        pairs += [("mode", self._mode.value)] if self._mode.value != "normal" else []
        address.write("review", pairs)
        self.begin(self._analyse())

    async def _analyse(self) -> None:
        text = self._played.value
        try:
            if not self._answer.value.strip() and is_grid(text):
                self._clear("Now type that game’s answer, to see what each row could have been.")
            elif not (self._answer.value.strip() and self._guesses()):
                self._clear("Type the answer and your guesses, or paste a friend’s grid.")
            elif len(text) > MAX_TEXT or is_grid(text):
                await self._read_grid(canonical(self._answer.value, "answer"), text)
            else:
                await self._review(canonical(self._answer.value, "answer"))
        except WordleError as error:
            # A word of the wrong length is usually one that is still being typed.
            self._clear(str(error), "" if isinstance(error, LengthError) else "problem")

    async def _review(self, answer: str) -> None:
        guesses = self._guesses()
        rows = read_game(answer, guesses)
        listed = await browser.lexicon(len(tiles(answer)))
        lexicon = including(listed, ENGLISH.word(answer), [row.guess for row in rows])
        engine = await (
            thinking.engine(listed.length) if lexicon is listed else think(engine_for(lexicon))
        )
        rules = Rules(Mode(self._mode.value))
        result = await think(review(engine, ENGLISH.word(answer), rows, rules), self.bar)
        self._rows, self._reviewed = rows, tiles(answer)
        self._board.draw([Line(row.guess, row.marks) for row in rows])
        self.find(".engine").replaceChildren(*map(_described, result.engine_game))
        self.find(".games-compared").hidden = False
        self.find(".games-compared").style.setProperty("--length", len(self._reviewed))
        cards = (turn_card(number, turn) for number, turn in enumerate(result.turns, 1))
        self.find(".findings").replaceChildren(summary_card(result), *cards)
        notes = f"{list_note(listed, answer)} {mode_note(rows, self._mode.value)}"
        self.say(f"Skill {result.skill}, luck {result.luck}. {notes}", "reason")

    async def _read_grid(self, answer: str, text: str) -> None:
        check_length(length := len(tiles(answer)))
        grid = read_grid(text, length)
        found = await think(
            possibilities(await thinking.engine(length), ENGLISH.word(answer), grid), self.bar
        )
        self._clear("What each row could have been, likeliest first.")
        self.find(".findings").append(*map(possibilities_card, found))

    def _clear(self, message: str, tone: str = "") -> None:
        self._board.draw([])
        self.find(".games-compared").hidden = True
        self.find(".findings").replaceChildren()
        self.say(message, tone)

    def _explain(self, number: int, place: int) -> None:
        self._board.choose((number, place))
        self.say(
            str(why(self._rows[number], place, ENGLISH.word("".join(self._reviewed)))), "reason"
        )


def _described(row: Row) -> Element:
    drawn = picture(Line(row.guess, row.marks))
    return element("div", "", drawn, role="img", aria_label=spoken(row))


VIEW = ReviewView
