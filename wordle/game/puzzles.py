"""What a game is played against. A new kind of puzzle is one class, and its place in `_KINDS`."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar, Self

from wordle.errors import OptionError
from wordle.message import Message, one_of
from wordle.rule.language import Word
from wordle.rule.rules import CLASSIC, NO_LIMIT
from wordle.rule.scoring import CORRECT, PRESENT, Marks, match
from wordle.words.lexicon import Lexicon


class Puzzle:
    """The answer of each board, and how the answers respond to a guess. It never changes.

    A game colours every row against the answers as they now stand. So a puzzle may change its
    mind in `after`, as an adversary does, so long as the earlier rows stay true.
    """

    name: ClassVar[str]  # What saves call this kind of puzzle.
    title: ClassVar[Message | None] = None  # What players call it. The classic game needs no name.
    introduction: ClassVar[Message | None] = None  # Its rule, in a sentence or two.
    parameters: ClassVar[tuple[tuple[str, str], ...]] = ()  # What an address calls it.
    boards: ClassVar[int] = 1
    turns: ClassVar[int] = CLASSIC.turns
    has_modes: ClassVar[bool] = False  # Whether it can be played in hard and strict mode.
    is_fixed: ClassVar[bool] = True  # Whether its answers are chosen before the first guess.

    def __init__(self, *answers: Word) -> None:
        self.answers = answers

    @property
    def words_left(self) -> int | None:
        """How many words could still be the answer, if the player is told that."""
        return None

    def after(self, guess: Word) -> Puzzle:
        return self

    @classmethod
    def restored(cls, answers: Sequence[Word], guesses: Sequence[Word], lexicon: Lexicon) -> Self:
        """The puzzle of a saved game. It colours `guesses` as `answers` do."""
        return cls(*answers)


class OneAnswer(Puzzle):
    """The classic puzzle: one hidden word."""

    name, has_modes = "word", True
    introduction = Message("Type a word, press Enter, and its tiles show how close it is.")


class SeveralBoards(Puzzle):
    """The boards' clues conflict, so there is no hard mode."""

    introduction = Message("Each board hides a word, and each guess goes to all of them.")


class TwoBoards(SeveralBoards):
    name, title, parameters = "two", Message("Two boards"), (("boards", "2"),)
    boards, turns = 2, 7


class FourBoards(SeveralBoards):
    name, title, parameters = "four", Message("Four boards"), (("boards", "4"),)
    boards, turns = 4, 9


class EightBoards(SeveralBoards):
    name, title, parameters = "eight", Message("Eight boards"), (("boards", "8"),)
    boards, turns = 8, 13


class Adversary(Puzzle):
    """It chooses no answer. Each guess gets the colouring that keeps the most words possible.

    With BAT, CAT and DOG left, the guess HAT colours two of them alike, so DOG is dropped. The
    words that are left all agree on every row, so the first of them stands in as the answer.
    """

    name, title, parameters = "adversary", Message("Adversary"), (("adversary", "1"),)
    introduction = Message("No word is chosen. The adversary dodges until you corner it.")
    turns, is_fixed = NO_LIMIT, False

    def __init__(self, lexicon: Lexicon, left: Sequence[str]) -> None:
        super().__init__(lexicon.word(left[0]))
        self._lexicon, self._left = lexicon, left

    @property
    def words_left(self) -> int:
        return len(self._left)

    def after(self, guess: Word) -> Adversary:
        groups = self._groups(guess)
        kept = min(groups, key=lambda marks: (-len(groups[marks]), *_tie_break(marks)))
        return Adversary(self._lexicon, groups[kept])

    @classmethod
    def restored(cls, answers: Sequence[Word], guesses: Sequence[Word], lexicon: Lexicon) -> Self:
        """The saved word vouches for the rows, even if the list has changed since."""
        [saved] = answers
        lexicon = lexicon.with_spelling(saved)
        puzzle = cls(lexicon, list(dict.fromkeys([*lexicon.answers, saved.key])))
        for guess in guesses:
            puzzle = cls(lexicon, puzzle._groups(guess)[match(guess.tiles, saved.tiles)[0]])
        return puzzle

    def _groups(self, guess: Word) -> dict[Marks, list[str]]:
        groups, tiles = defaultdict(list), self._lexicon.tiles
        for key in self._left:
            groups[match(guess.tiles, tiles(key))[0]].append(key)
        return groups


def _tie_break(marks: Marks) -> tuple[int, int, Marks]:
    """Sort key. Of two colourings that keep as many words, the one that shows less comes first."""
    return marks.count(CORRECT), marks.count(PRESENT), marks


_KINDS: list[type[Puzzle]] = [OneAnswer, TwoBoards, FourBoards, EightBoards, Adversary]
PUZZLES = {puzzle.name: puzzle for puzzle in _KINDS}


def puzzle_with(boards: object) -> type[Puzzle]:
    """The kind of puzzle that hides that many words."""
    by_count = {puzzle.boards: puzzle for puzzle in PUZZLES.values() if puzzle.is_fixed}
    for count, puzzle in by_count.items():
        if str(count) == str(boards):
            return puzzle
    raise OptionError(Message("A game has {counts} boards.", counts=one_of(list(by_count))))
