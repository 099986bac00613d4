"""The Solve view."""

import re

from wordle.errors import WordleError
from wordle.rule.letters import capitals
from wordle.rule.modes import strict_refusal
from wordle.rule.phrases import count_of, percent
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import CORRECT, Mark, Row
from wordle.solver.advice import Advice, advise, check_clues
from wordle.solver.entries import MARK_OF, read_rows, with_known_greens
from wordle.solver.position import Suggestion
from wordle.text.rows import digits
from wordle.web import address, browser, thinking
from wordle.web.board import Board, Line
from wordle.web.dom import Element, Event, element, listen, plain, set_text
from wordle.web.thinking import ThinkingView, think


class SolveView(ThinkingView):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._rows: list[Row] = []
        self._uncoloured = False  # The last row is new, so its colours are not yet the player's.
        self._board = Board(self.find("[data-board]"), press=self._cycle)
        self._input, self._hard, self._length = map(self.find, ("#next", "#hard", ".length"))
        browser.offer_lengths(self._length)
        listen(root, "keydown", self._keyed)
        listen(self.find(".options"), "change", lambda _: self._change(self._rows))

    async def show(self, at: address.Address) -> None:
        self._hard.checked, self._uncoloured = at.get("hard") == "1", False
        if at.get("length") in map(str, browser.edition.lengths):
            self._length.value = at.get("length")
        try:
            self._rows = read_rows(at.records("guess", "marks"))
        except WordleError as error:
            self._rows = []
            self._draw()
            self._refuse(error)
        else:
            self._draw()

    def on_add(self) -> None:
        """Takes `crane`, `crane 00102`, or `00102` alone to colour the last row."""
        word, _, marks = re.sub(r"[=\s]+", " ", self._input.value[:1000].strip()).partition(" ")
        clues = [("".join(row.guess), digits(row.marks)) for row in self._rows]
        if clues and not marks and not word.strip("012") and word:
            word, marks = clues.pop()[0], word
        if self._extend(clues, word, marks):
            self._input.value = ""

    def on_take(self, word: str) -> None:
        if self._extend([("".join(row.guess), digits(row.marks)) for row in self._rows], word, ""):
            self._board.focus(len(self._rows) - 1, 0)

    def on_undo(self) -> None:
        self._change(self._rows[:-1], new_entry=True)

    def on_clear(self) -> None:
        self._change([], new_entry=True)
        self._input.focus()

    def _extend(self, clues: list[tuple[str, str]], word: str, marks: str) -> bool:
        try:
            rows = read_rows([*clues, (word, marks or None)])
        except WordleError as error:
            self.say(str(error), "problem")
            return False
        if not marks:
            rows[-1] = with_known_greens(rows[-1], rows[:-1])
        self._change(rows, new_entry=True, uncoloured=not marks)
        return True

    def _cycle(self, number: int, place: int) -> None:
        self._colour(number, place, Mark((self._rows[number].marks[place] + 1) % 3))

    def _colour(self, number: int, place: int, mark: Mark) -> None:
        rows, (guess, marks) = list(self._rows), self._rows[number]
        rows[number] = Row(guess, (*marks[:place], mark, *marks[place + 1 :]))
        self._change(rows)

    def _keyed(self, event: Event) -> None:
        if event.target.id == "next" and event.key == "Enter" and not event.isComposing:
            self.on_add()
        elif (cell := self._board.cell(event.target)) and event.key in MARK_OF and plain(event):
            self._colour(*cell, MARK_OF[event.key])
            self._board.focus(cell[0], cell[1] + 1)

    def _change(
        self, rows: list[Row], *, new_entry: bool = False, uncoloured: bool = False
    ) -> None:
        self._rows, self._uncoloured = rows, uncoloured
        pairs = [("hard", "1")] if self._hard.checked else []
        for row in rows:
            pairs += [("guess", "".join(row.guess)), ("marks", digits(row.marks))]
        if not rows and int(self._length.value) != browser.edition.length:
            pairs.append(("length", self._length.value))
        address.write("solve", pairs, new_entry=new_entry)
        self._draw()

    def _draw(self) -> None:
        rows = self._rows
        self._board.draw([Line(row.guess, row.marks) for row in rows])
        self._board.root.hidden = self.find(".edits").hidden = not rows
        self._length.hidden = bool(rows)
        if rows and min(rows[-1].marks) is CORRECT and not strict_refusal(rows[-1].guess, rows):
            self.leave()
            self.find(".findings").hidden = True
            self.say(f"Solved: the word is {capitals(rows[-1].guess)}.", "reason")
            return
        self.say(
            "Tap the tiles to match your game, or type 0 for grey, 1 for yellow and 2 for green."
            if rows
            else "Type the first word that you played, or take an opener."
        )
        self.begin(self._advise(rows, "hard" if self._hard.checked else "normal"))

    async def _advise(self, rows: list[Row], mode: str) -> None:
        engine = await thinking.engine(len(rows[0].guess) if rows else int(self._length.value))
        excused = False
        try:
            check_clues(engine, rows[:-1])
            excused = self._uncoloured
            self._draw_advice(await think(advise(engine, rows, Rules(Mode(mode))), self.bar))
        except WordleError as error:
            self._refuse(error)
            if excused:
                self.say(f"Now tap row {len(rows)}’s tiles. As they stand, no listed word fits.")

    def _refuse(self, error: WordleError) -> None:
        self.say(str(error), "problem")
        self.find(".findings").hidden = True

    def _draw_advice(self, advice: Advice) -> None:
        self.find(".findings").hidden = False
        more = ". Some likely ones:" if self._rows and advice.left > len(advice.likeliest) else ""
        set_text(self.find(".left"), f"{count_of(advice.left, 'word')} left{more}")
        self.find(".chips").replaceChildren(*map(_chip, advice.likeliest if self._rows else ()))
        self.find("tbody").replaceChildren(*map(_table_row, advice.suggestions))


def _chip(word: str) -> Element:
    return element("button", "chip", capitals(word), data_action="take", data_value=word)


def _table_row(suggestion: Suggestion) -> Element:
    word, left, worst, chance = suggestion
    figures = (element("td", "", text) for text in (f"{left:,.1f}", f"{worst:,}", percent(chance)))
    return element("tr", "", element("th", "", _chip(word), scope="row"), *figures)


VIEW = SolveView
