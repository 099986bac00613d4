"""What a game is played against. A new kind of puzzle is one class, and its line in `PUZZLES`."""

from collections.abc import Sequence
from typing import ClassVar, Self

from wordle.rule.language import Word
from wordle.rule.rules import CLASSIC
from wordle.words.lexicon import Lexicon


class Puzzle:
    """The answer of each board, and how the answers respond to a guess. It never changes.

    A game colours every row against the answers as they now stand. So a puzzle may change its
    mind in `after`, as an adversary does, so long as the earlier rows stay true.
    """

    name: ClassVar[str]  # What saves call this kind of puzzle.

    def __init__(self, *answers: Word) -> None:
        self.answers = answers

    @property
    def turns(self) -> int:
        return CLASSIC.turns

    def after(self, guess: Word) -> "Puzzle":
        return self

    @classmethod
    def restored(cls, answers: Sequence[Word], lexicon: Lexicon) -> Self:
        """The puzzle as it was before the first guess, from the answers in a save."""
        return cls(*answers)


class OneAnswer(Puzzle):
    """The classic puzzle: one hidden word."""

    name = "word"


PUZZLES: dict[str, type[Puzzle]] = {puzzle.name: puzzle for puzzle in [OneAnswer]}
