"""What Compare shows for the text typed so far, finished or not."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.errors import LengthError, WordError
from wordle.message import Message
from wordle.rule.language import ENGLISH, Word
from wordle.rule.reasons import why
from wordle.rule.scoring import Row, match

MAX_GUESSES = 12


class Comparison(NamedTuple):
    answer: Word
    rows: tuple[Row, ...]  # one for each guess; a guess that cannot be scored has no marks
    hidden: bool
    problem: str  # text that can never be a word
    hint: str  # what is still to do

    @property
    def scored(self) -> list[Row]:
        return [row for row in self.rows if row.marks]

    def why(self, number: int, place: int) -> str:
        return str(why(self.rows[number], place, None if self.hidden else self.answer))


def compare(answer_text: str, guess_texts: Sequence[str], *, hidden: bool = False) -> Comparison:
    problems: list[str] = []
    hints: list[str] = []

    def read(text: str, role: str) -> Word:
        try:
            return ENGLISH.word_or_blank(text, Message("The " + role))
        except WordError as error:
            problems.append(str(error))
            return ENGLISH.word_or_blank("")

    def row(guess: Word) -> Row:
        try:
            return Row(guess, match(guess.tiles, answer.tiles)[0] if guess and answer else ())
        except LengthError as error:
            hints.append(str(error))
            return Row(guess, ())

    answer = read(answer_text, "answer")
    rows = tuple(row(read(text, "guess")) for text in guess_texts)
    if not any(row.guess for row in rows):
        hints.append("Now type a guess." if answer else "Type an answer and a guess.")
    elif not answer:
        hints.append("Type the answer to colour the tiles.")
    hints.append("Why this colour? Point at a tile, or tap it.")
    return Comparison(answer, rows, hidden, problems[0] if problems else "", hints[0])
