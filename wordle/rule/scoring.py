"""The colouring rule, written here and nowhere else."""

from collections.abc import Iterable
from enum import IntEnum
from importlib import import_module
from typing import NamedTuple

from wordle.errors import LengthError
from wordle.message import Plural
from wordle.rule.language import ENGLISH, THE_ANSWER, THE_GUESS, Language, Tile, Tiles, Word


class Mark(IntEnum):
    """A tile's colour, ordered so that the best mark seen is the greatest."""

    ABSENT = 0
    PRESENT = 1
    CORRECT = 2


type Marks = tuple[Mark, ...]
# For each tile of a guess, the place in the answer whose letter it used up, if any.
type Claims = list[int | None]

ABSENT, PRESENT, CORRECT = Mark
SQUARES = "⬛🟨🟩"


class Row(NamedTuple):
    """A scored guess. It holds no answer, so it is safe to show or export."""

    guess: Word
    marks: Marks

    @property
    def solved(self) -> bool:
        return set(self.marks) == {CORRECT}


def match(guess: Tiles, answer: Tiles) -> tuple[Marks, Claims]:
    """The rule. Greens claim their letters first; what is left turns yellow from left to right."""
    if len(guess) != len(answer):
        raise LengthError(
            Plural(
                "The answer has {count} letter and the guess has {guessed}.",
                "The answer has {count} letters and the guess has {guessed}.",
                len(answer),
                guessed=len(guess),
            )
        )
    unclaimed: list[Tile | None] = list(answer)
    marks = [ABSENT] * len(guess)
    claims: Claims = [None] * len(guess)
    for place, tile in enumerate(guess):
        if tile == answer[place]:
            marks[place], claims[place], unclaimed[place] = CORRECT, place, None
    for place, tile in enumerate(guess):
        if tile in unclaimed and claims[place] is None:
            source = unclaimed.index(tile)
            marks[place], claims[place], unclaimed[source] = PRESENT, source, None
    return tuple(marks), claims


def row_for(guess: Word, *, answer: Word) -> Row:
    return Row(guess, match(guess.tiles, answer.tiles)[0])


def score(guess: str, *, answer: str, language: str | Language | None = None) -> Marks:
    """The mark of each tile of `guess`. Raises a `WordleError` for words that cannot be scored.

    `language` is a code such as "es", whose letter rules then apply.
    """
    letters = ENGLISH if language is None else _letters_of(language)
    return match(letters.tiles(guess, THE_GUESS), letters.tiles(answer, THE_ANSWER))[0]


def _letters_of(language: str | Language) -> Language:
    if isinstance(language, Language):
        return language
    # Imported by name, so that neither `import wordle` nor the page's start waits for it.
    named: Language = import_module("wordle.rule.languages").language_named(language)
    return named


def scored_row(guess: str, *, answer: str) -> Row:
    """The same as a row, for text that is not a word yet."""
    return row_for(ENGLISH.word(guess, THE_GUESS), answer=ENGLISH.word(answer, THE_ANSWER))


def wordle(answer: str, guess: str) -> list[int]:
    """The marks as 0, 1 and 2. The answer comes first."""
    return [int(mark) for mark in score(guess, answer=answer)]


def wordle_guess(guess: str, solution: str) -> str:
    """The marks as ⬛🟨🟩. The guess comes first."""
    return squares(score(guess, answer=solution))


def squares(marks: Iterable[Mark], palette: str = SQUARES) -> str:
    return "".join(palette[mark] for mark in marks)
