"""Review: the skill and luck of a finished game, or the words behind a friend's grid."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle.app.address import Address
from wordle.app.controller import Note, Tone, ViewController
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.errors import ClueError, LengthError, WordleError
from wordle.message import Joined, Message
from wordle.rule.language import MAX_CHARACTERS, THE_ANSWER, THE_GUESS, Word
from wordle.rule.reasons import why
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import Row, row_for
from wordle.solver.engine import engine_for
from wordle.solver.possibilities import Possibilities, possibilities
from wordle.solver.review import Review, including, review
from wordle.text.clues import check_length, check_row_count
from wordle.text.grids import MAX_TEXT, is_grid, read_grid
from wordle.words.lexicon import Lexicon


class Report(NamedTuple):
    """A game's review, with anything that the reader should know about it."""

    answer: Word
    review: Review
    warnings: list[Message]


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

    async def report_on(self, answer_text: str, guesses: Sequence[str]) -> Report:
        """Raises a `WordleError` if the words are not a game."""
        answer, rules = self._answer(answer_text), Rules(self.mode)
        rows = _rows(answer, guesses)
        listed = await self._site.lexicon(answer.length)
        lexicon = including(listed, answer, [row.guess for row in rows])
        if lexicon is listed:
            engine = await engine_of(self._site, answer.length)
        else:
            engine = await self._site.think(engine_for(lexicon))
        result = await self._site.think(review(engine, answer, rows, rules))
        warnings = [_list_warning(listed, answer), _mode_warning(rows, rules)]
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
            elif not (has_answer and self._guesses()):
                ask = Message("Type the answer and your guesses, or paste a friend’s grid.")
                self._show(Note(ask))
            elif len(text) > MAX_TEXT or is_grid(text):
                await self._show_grid(self._answer(self.answer_text), text)
            else:
                self._show_report(await self.report_on(self.answer_text, self._guesses()))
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
        result = report.review
        totals = Message("Skill {skill}, luck {luck}.", skill=result.skill, luck=result.luck)
        self._show(Note(Joined([totals, *report.warnings]), Tone.REASON, bool(report.warnings)))
        self.report = report

    def _show(self, note: Note) -> None:
        self.report, self.possibilities = None, []
        self.set_note(note)


def _rows(answer: Word, guesses: Sequence[str]) -> list[Row]:
    check_row_count(len(guesses))
    rows: list[Row] = []
    for number, text in enumerate(guesses, 1):
        if rows and rows[-1].solved:
            raise ClueError(Message("The game was won before guess {number}.", number=number))
        guess = answer.language.word(text, THE_GUESS)
        about = {"number": number, "guess": guess.capitals}
        if any(map(str.isalpha, answer)) and not any(map(str.isalpha, guess)):
            raise ClueError(
                Message(
                    "Guess {number} ({guess}) is not a word. For a grid, paste its squares.",
                    **about,
                )
            )
        try:
            rows.append(row_for(guess, answer=answer))
        except LengthError as error:
            cause = Message("Guess {number} ({guess}): {cause}", cause=error.message, **about)
            raise LengthError(cause) from None
    return rows


def _list_warning(listed: Lexicon, answer: Word) -> Message | None:
    if not listed.weights:
        return Message(
            "There is no list of {length}-letter words, so only this game’s words count.",
            length=answer.length,
        )
    if answer.key not in listed.weights:
        return Message("The answer is not in the word list, so it counts as a rare word.")
    return None


def _mode_warning(rows: Sequence[Row], rules: Rules) -> Message | None:
    """Names the first guess that the mode would have refused."""
    for at, row in enumerate(rows):
        if cause := rules.refusal(row.guess, rows[:at]):
            return Message(
                "Guess {number} would have been refused. {cause}", number=at + 1, cause=cause
            )
    return None
