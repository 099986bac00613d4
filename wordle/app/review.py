"""Review: the skill and luck of a finished game, or the words behind a friend's grid."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle.app.address import Address
from wordle.app.controller import Note, Tone, ViewController
from wordle.app.review_rows import list_warning, mode_warning, rows_of, winning_guess
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.errors import LengthError, WordleError
from wordle.message import Joined, Message, Plural
from wordle.rule.language import MAX_CHARACTERS, THE_ANSWER, THE_GUESS, Word
from wordle.rule.reasons import why
from wordle.rule.rules import Mode, Rules
from wordle.solver.engine import engine_for
from wordle.solver.possibilities import Possibilities, possibilities
from wordle.solver.review import Review, Turn, including, review
from wordle.text.clues import check_length, check_row_count
from wordle.text.grids import MAX_TEXT, is_grid, read_grid
from wordle.text.rows import emoji

_WHAT_TO_TYPE = Message("Type your guesses, and the answer if you lost. Or paste a friend’s grid.")
_ASSUMED_WON = Message("Your last guess is taken as the answer. If you lost, type the answer.")


class Report(NamedTuple):
    """A game's review, with anything that the reader should know about it."""

    answer: Word
    review: Review
    warnings: list[Message]

    @property
    def totals(self) -> Message:
        return Message(
            "Skill {skill}, luck {luck}.", skill=self.review.skill, luck=self.review.luck
        )


class ReviewController(ViewController):
    def __init__(self, site: Site) -> None:
        super().__init__("review")
        self._site = site
        self.answer_text = self.played_text = ""
        self.mode = Mode.NORMAL
        self.report: Report | None = None
        self.possibilities: list[Possibilities] = []

    async def open(self, address: Address) -> None:
        self.answer_text = address.get("answer")
        self.played_text = address.get("grid") or " ".join(address.all("guess"))
        mode = address.get("mode").lower()
        self.mode = Mode(mode) if mode in list(Mode) else Mode.NORMAL
        self.begin(self._analyse)

    async def report_on(self, answer_text: str | None, guesses: Sequence[str]) -> Report:
        """With no answer, the game was won. Raises a `WordleError` if the words are not a game."""
        self._site.require_words()
        check_row_count(len(guesses))
        language = self._site.language
        answer = (
            winning_guess(guesses, language) if answer_text is None else self._answer(answer_text)
        )
        rows, rules = rows_of(answer, guesses), Rules(self.mode)
        listed = await self._site.lexicon(answer.length)
        lexicon = including(listed, answer, [row.guess for row in rows])
        if lexicon is listed:
            engine = await engine_of(self._site, answer.length)
        else:
            engine = await self._site.think(engine_for(lexicon))
        result = await self._site.think(review(engine, answer, rows, rules))
        warnings = [list_warning(listed, answer), mode_warning(rows, rules)]
        return Report(answer, result, [warning for warning in warnings if warning])

    def on_answer(self, text: str) -> None:
        self.answer_text = text
        self._edited()

    def on_played(self, text: str) -> None:
        self.played_text = text
        self._edited()

    def on_mode(self, mode: str) -> None:
        self.mode = Mode(mode)
        self._edited()

    def reason(self, row: int, place: int) -> Message | None:
        return self.report and why(self.report.review.turns[row].row, place, self.report.answer)

    def shared_text(self, squares: str) -> Message | None:
        """The review with none of its letters, in the three `squares` of the reader's palette."""
        if not self.report:
            return None
        title = Message("{title} review", title=self._site.edition.signature)
        lines = (_shared_line(turn, squares) for turn in self.report.review.turns)
        return Joined([title, *lines, self.report.totals], "\n")

    def _answer(self, text: str) -> Word:
        answer = self._site.language.word(text, THE_ANSWER)
        check_length(answer.length)
        return answer

    def _guesses(self) -> list[str]:
        """Commas and semicolons separate guesses, unless they are tiles of one that fits."""
        guesses: list[str] = []
        for piece in self.played_text[:MAX_TEXT].split():
            fits = len(piece) == len(self.answer_text.strip())
            guesses += [piece] if fits else re.findall(r"[^,;]+", piece)
        return guesses

    def _has_game(self) -> bool:
        """A lone word of an unusual length is most likely a first guess that is being typed."""
        guesses = self._guesses()
        if self.answer_text.strip() or len(guesses) != 1:
            return bool(guesses)
        return self._site.language.word(guesses[0], THE_GUESS).length == self._site.edition.length

    def _edited(self) -> None:
        text = self.played_text[: MAX_TEXT + 1]
        pairs = [("answer", self.answer_text[: MAX_CHARACTERS + 1])]
        pairs += [("grid", text)] if is_grid(text) else [("guess", g) for g in self._guesses()]
        pairs += [("mode", self.mode)] if self.mode is not Mode.NORMAL else []
        self.set_address(Address("review", pairs))
        self.begin(self._analyse)

    async def _analyse(self) -> None:
        text, has_answer = self.played_text, bool(self.answer_text.strip())
        try:
            if not has_answer and is_grid(text):
                ask = Message("Now type that game’s answer, to see what each row could have been.")
                self._show(Note(ask))
            elif not self._has_game():
                self._show(Note(_WHAT_TO_TYPE))
            elif has_answer and (len(text) > MAX_TEXT or is_grid(text)):
                await self._show_grid(self._answer(self.answer_text), text)
            else:
                answer = self.answer_text if has_answer else None
                self._show_report(await self.report_on(answer, self._guesses()))
        except LengthError as error:
            self._show(Note(error.message))  # The word is most likely still being typed.
        except WordleError as error:
            self._show(Note.problem(error.message))

    async def _show_grid(self, answer: Word, text: str) -> None:
        grid, engine = read_grid(text, answer.length), await engine_of(self._site, answer.length)
        found = await self._site.think(possibilities(engine, answer, grid))
        self._show(Note(Message("What each row could have been, likeliest first.")))
        self.possibilities = found

    def _show_report(self, report: Report) -> None:
        assumed = None if self.answer_text.strip() else _ASSUMED_WON
        said = Joined([report.totals, assumed, *report.warnings])
        self._show(Note(said, Tone.REASON, bool(report.warnings)))
        self.report = report

    def _show(self, note: Note) -> None:
        self.report, self.possibilities = None, []
        self.set_note(note)


def _shared_line(turn: Turn, squares: str) -> Message:
    about = {"squares": emoji([turn.row], squares), "skill": turn.skill, "luck": turn.luck}
    if turn.row.solved:
        return Message("{squares} skill {skill}, luck {luck}, solved", **about)
    return Plural(
        "{squares} skill {skill}, luck {luck}, {count} word left",
        "{squares} skill {skill}, luck {luck}, {count:,} words left",
        turn.after,
        **about,
    )
