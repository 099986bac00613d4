"""Compare: an answer and some guesses, scored as they are typed."""

from collections import Counter
from collections.abc import Sequence

from wordle.app.address import Address
from wordle.app.controller import History, Note, ViewController
from wordle.errors import LengthError, WordError, WordleError
from wordle.message import Joined, Message
from wordle.rule.language import MAX_CHARACTERS, THE_ANSWER, THE_GUESS, Language, Word
from wordle.rule.reasons import why
from wordle.rule.scoring import Row, row_for
from wordle.rule.steps import Step, steps
from wordle.text.rows import MAX_ROWS, spoken
from wordle.text.wrong_marks import WrongMarks, read_wrong_marks, written_marks


class CompareController(ViewController):
    """The browser's history cannot be erased, so a typed answer is kept out of the address until
    a guess is typed with Hide off. Until then its owner may still mean to hide it.
    """

    def __init__(self, language: Language) -> None:
        super().__init__("compare")
        self._language = language
        self.answer_text, self.guess_texts, self.hidden = "", [""], False
        self.answer = language.word_or_blank("")
        self.rows: list[Row] = []  # A guess that cannot be scored has no marks.
        self.stepping = False
        self.walk: list[Step] = []  # These are the steps of `walked_row`, while they are shown.
        self.step_number = 0
        self.walked_row: Row | None = None
        self._walked_answer = self.answer
        self._given: WrongMarks = {}  # The address gives these, for `_given_answer` alone.
        self._given_answer = self.answer
        self._row_to_walk = 0
        self._answer_is_public = False
        self._answer_was_left_out = False
        self._found: set[str] = set()  # The guesses that have matched a hidden answer.
        self._finished = False  # The address holds a whole comparison, which Back should return to.

    @property
    def scored(self) -> list[Row]:
        return [row for row in self.rows if row.marks]

    @property
    def known_answer(self) -> Word | None:
        return None if self.hidden else self.answer

    @property
    def can_step(self) -> bool:
        return bool(self.scored) and not self.hidden

    @property
    def publishable(self) -> list[Row]:
        """The rows for an embed. A winning row would spell a hidden answer, so it is masked."""
        mask = self._language.word("?" * (self.answer.length or 1))
        return [Row(mask, row.marks) if self.hidden and row.solved else row for row in self.scored]

    @property
    def published_address(self) -> Address | None:
        """What an embed links to. There is none for a hidden answer, since it would hold it."""
        guesses = [("guess", row.guess) for row in self.scored]
        return None if self.hidden else Address("compare", [("answer", self.answer), *guesses])

    @property
    def wrong(self) -> WrongMarks:
        """The wrong marks to show beside the true ones. They go when their words are edited."""
        rows = self.scored if self.answer == self._given_answer else []
        return {row: self._given[row] for row in rows if row in self._given}

    async def open(self, address: Address) -> None:
        self.answer_text = address.get("answer")
        self.guess_texts = address.all("guess")[:MAX_ROWS] or [""]
        # Hide stays on until it is switched off, so that Back and Forward uncover nothing.
        self.hidden = self.hidden or bool(address.get("hide"))
        self._answer_is_public = not self.hidden and "answer" not in dict(address.private)
        self._answer_was_left_out = bool(address.get("hide")) and not self.answer_text
        self.stepping = address.get("steps") == "1"
        self._score()
        self._read_marks(address.all("marks"))
        self._finished = bool(self.scored)
        if self.hidden:
            self.set_address(self._current_address())

    def on_answer(self, text: str) -> None:
        self.answer_text, self._answer_is_public, self._answer_was_left_out = text, False, False
        self._edited()

    def on_guesses(self, texts: Sequence[str]) -> None:
        if not self.hidden and any(map(self._has_new_letter, texts)):
            self._answer_is_public = True
        self.guess_texts = list(texts[:MAX_ROWS]) or [""]
        self._edited()

    def on_hide(self, hidden: bool) -> None:
        self.hidden, self._answer_is_public = hidden, False
        self._finished = False  # Hiding overwrites the entry that spelled the answer out.
        self._edited()

    def on_leave_field(self) -> None:
        self._finished = bool(self.scored)

    def on_toggle_steps(self) -> None:
        self.stepping = not self.stepping
        self._choose_walk()
        self.set_address(self._current_address())

    def on_step(self, change: str) -> None:
        self.step_number = max(min(self.step_number + int(change), len(self.walk) - 1), 0)

    def on_select(self, row: int, place: int) -> None:
        super().on_select(row, place)
        self._row_to_walk = row
        self._choose_walk()

    def reason(self, row: int, place: int) -> Message:
        return why(self.rows[row], place, self.known_answer)

    def row_to_explain(self) -> tuple[int, Row] | None:
        scored = [(number, row) for number, row in enumerate(self.rows) if row.marks]
        chosen = [pair for pair in scored if self.chosen and pair[0] == self.chosen[0]]
        return (chosen or scored)[-1] if scored else None

    def _has_new_letter(self, text: str) -> bool:
        """Whether a guess was typed in, and not only shortened or moved up the list."""
        return all(Counter(text) - Counter(before) for before in self.guess_texts)

    def _edited(self) -> None:
        self._score()
        self.set_address(
            self._current_address(), History.PUSH if self._finished else History.REPLACE
        )
        self._finished = False

    def _read_marks(self, texts: Sequence[str]) -> None:
        self._given, self._given_answer = {}, self.answer
        try:
            self._given = read_wrong_marks(self.rows, texts) if self.scored else {}
        except WordleError as error:
            self.set_note(Note.problem(error.message))

    def _current_address(self) -> Address:
        answer = [("answer", self.answer_text[: MAX_CHARACTERS + 1])] if self.answer_text else []
        guesses = [("guess", text[: MAX_CHARACTERS + 1]) for text in self.guess_texts if text]
        filled = (row for text, row in zip(self.guess_texts, self.rows, strict=True) if text)
        further = [("marks", marks) for marks in written_marks(filled, self.wrong)]
        further += [("steps", "1")] if self.stepping else []
        if self._answer_is_public:
            return Address("compare", answer + guesses + further)
        if not self.hidden:
            return Address("compare", guesses + further, answer)
        # A guess that is right, or on its way to being right, would spell the answer too.
        self._found.update(row.guess.key for row in self.scored if row.solved)
        safe = [("guess", row.guess) for row in self.scored if row.guess.key not in self._found]
        return Address("compare", [("hide", "1"), *safe], answer + guesses + further)

    def _score(self) -> None:
        before, problems, misfits = self.scored, list[Message](), list[Message]()
        self.answer = self._word(self.answer_text, THE_ANSWER, problems)
        guesses = [self._word(text, THE_GUESS, problems) for text in self.guess_texts]
        self.rows = [self._row(guess, misfits) for guess in guesses]
        advice = Note(misfits[0] if misfits else self._next_move())
        self.set_note(Note.problem(problems[0]) if problems else advice)
        fresh = [spoken(row) for row in self.scored if row not in before]
        self.speech = Joined(fresh) if fresh else None
        self._choose_walk()

    def _word(self, text: str, role: Message, problems: list[Message]) -> Word:
        try:
            return self._language.word_or_blank(text, role)
        except WordError as error:
            problems.append(error.message)
            return self._language.word_or_blank("")

    def _row(self, guess: Word, misfits: list[Message]) -> Row:
        try:
            return row_for(guess, answer=self.answer) if guess and self.answer else Row(guess, ())
        except LengthError as error:
            misfits.append(error.message)  # The guess is most likely still being typed.
            return Row(guess, ())

    def _next_move(self) -> Message:
        if self._answer_was_left_out:
            return Message(
                "The answer was hidden, so it was left out of this link. Type it in to see colours."
            )
        if not any(row.guess for row in self.rows):
            if self.answer:
                return Message("Now type a guess.")
            return Message("Type an answer and a guess.")
        if not self.answer:
            return Message("Type the answer to colour the tiles.")
        return Message("Why this colour? Point at a tile, or tap it.")

    def _choose_walk(self) -> None:
        """The steps start again only when their row or the answer changes."""
        row = None
        if self.stepping and self.can_step:
            row = next((row for row in self.rows[self._row_to_walk :] if row.marks), self.scored[0])
        if (row, self.answer) != (self.walked_row, self._walked_answer):
            self.walked_row, self._walked_answer, self.step_number = row, self.answer, 0
            self.walk = steps(row.guess, self.answer) if row else []
