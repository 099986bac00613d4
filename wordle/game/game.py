"""A game: a puzzle, its rules, and the guesses so far. Colours and results follow from those."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NoReturn, Self

from wordle.errors import (
    GameOverError,
    GuessLengthError,
    ModeError,
    OptionError,
    PuzzleError,
    UnknownWordError,
)
from wordle.game.boards import Board
from wordle.game.puzzles import OneAnswer, Puzzle
from wordle.message import Message, one_of
from wordle.rule.language import ENGLISH, THE_ANSWER, THE_GUESS, Tile, Word
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import Mark, Row
from wordle.text import pictures
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import parse_day
from wordle.words.shipped import pack_for


class Game:
    """A game never changes: `play` returns a new one.

    `answer` is a word or a `Puzzle`. Guesses must be among the `accepted` words, which are the
    shipped ones unless you give others. If there are none, or the shipped ones lack the answer,
    any guess of the right length will do.
    """

    puzzle: Puzzle
    rules: Rules
    lexicon: Lexicon
    guesses: tuple[Word, ...] = ()
    resigned: bool = False

    def __init__(
        self,
        answer: str | Puzzle,
        mode: str = Mode.NORMAL,
        *,
        accepted: Iterable[str] | Lexicon | None = None,
    ) -> None:
        if isinstance(answer, Puzzle):
            puzzle = answer
        else:
            language = answer.language if isinstance(answer, Word) else ENGLISH
            puzzle = OneAnswer(language.word(answer, THE_ANSWER))
        rules, lexicon = Rules(Mode(mode), puzzle.turns), _lexicon(puzzle.answers[0], accepted)
        vars(self).update(puzzle=puzzle, rules=rules, lexicon=lexicon)

    @classmethod
    def daily(cls, day: date | str | None = None, *, mode: str = Mode.NORMAL) -> Self:
        """The site's game for that day. The default is today."""
        when = parse_day(day) if isinstance(day, str) else day or date.today()
        return cls(pack_for(ENGLISH).schedule().word(date.fromordinal(when.toordinal())), mode)

    @classmethod
    def random(
        cls, seed: int | str | None = None, *, length: int = 5, mode: str = Mode.NORMAL
    ) -> Self:
        """A game on a common word. The same seed gives the same word."""
        from random import Random  # The page opens Play sooner without it.

        pack = pack_for(ENGLISH)
        if not (answers := pack.lexicon(length).answers):
            lengths = one_of(pack.lengths)
            raise PuzzleError(Message("Listed words have {lengths} letters.", lengths=lengths))
        return cls(Random(seed).choice(answers), mode)

    @property
    def answer(self) -> Word:
        return self.puzzle.answers[0]

    @property
    def mode(self) -> Mode:
        return self.rules.mode

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """The rows of each of the puzzle's answers."""
        return tuple(Board.of(answer, self.guesses) for answer in self.puzzle.answers)

    @property
    def rows(self) -> Board:
        return self.boards[0]

    @cached_property
    def won(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def over(self) -> bool:
        return self.won or self.resigned or len(self.guesses) >= self.rules.turns

    @property
    def key_marks(self) -> dict[Tile, Mark]:
        """Each letter's best mark so far."""
        seen = [pair for row in self.rows for pair in zip(row.guess.tiles, row.marks, strict=True)]
        return dict(sorted(seen))  # Sorting puts each letter's best mark last, so that one is kept.

    def play(self, guess: str) -> Self:
        """The game after `guess`. Raises a `WordleError` if the guess is refused."""
        if self.over:
            raise GameOverError(Message("This game is over."))
        word = self._accepted(self.answer.language.word_or_blank(guess, THE_GUESS))
        if refusal := self.rules.refusal(word, self.rows):
            raise ModeError(refusal)
        return self.replay([word])

    def replay(self, guesses: Iterable[Word]) -> Self:
        """The game after guesses that were accepted once, even if today's list lacks them."""
        game = self
        for guess in guesses:
            game = game._changed(puzzle=game.puzzle.after(guess), guesses=(*game.guesses, guess))
        return game

    def resign(self) -> Self:
        return self if self.over else self._changed(resigned=True)

    def _accepted(self, guess: Word) -> Word:
        """The guess, spelled as the list spells it."""
        length = self.answer.length
        if guess.length < length:
            raise GuessLengthError(Message("Not enough letters: the word has {n}.", n=length))
        if guess.length > length:
            raise GuessLengthError(Message("Too many letters: the word has {n}.", n=length))
        if guess.key in self.lexicon.weights:
            return self.lexicon.word(guess.key)
        if self.lexicon.weights and all(guess.key != word.key for word in self.puzzle.answers):
            raise UnknownWordError(Message("{word} is not in the word list.", word=guess.capitals))
        return guess

    def _changed(self, **changes: object) -> Self:
        game = object.__new__(type(self))
        fields = ("puzzle", "rules", "lexicon", "guesses", "resigned")
        vars(game).update({name: getattr(self, name) for name in fields}, **changes)
        return game

    def _identity(self) -> tuple[object, ...]:
        return type(self.puzzle), self.puzzle.answers, self.rules, self.guesses, self.resigned

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("A Game never changes. Its play method returns a new one.")

    __delattr__ = __setattr__

    def __repr__(self) -> str:
        """It leaves the answer out, so that a prompt does not spoil the game."""
        state = "won" if self.won else "lost" if self.over else "in play"
        return f"<Game {len(self.guesses)}/{self.rules.turns}, {self.mode}, {state}>"

    def _repr_html_(self) -> str:
        blank = Row(ENGLISH.word("_" * self.answer.length), ())
        left = [] if self.over else [blank] * (self.rules.turns - len(self.guesses))
        return "".join(pictures.html([*board, *left] or [blank]) for board in self.boards)


def _lexicon(answer: Word, accepted: Iterable[str] | Lexicon | None) -> Lexicon:
    language = answer.language
    if isinstance(accepted, Lexicon):
        return accepted
    if isinstance(accepted, str):
        raise OptionError(Message("The accepted words must be a list, not one piece of text."))
    if accepted is not None:
        keys = (language.word(word).key for word in accepted)
        return Lexicon(answer.length, dict.fromkeys(keys, 1), language=language)
    shipped = pack_for(language).lexicon(answer.length)
    return (
        shipped if answer.key in shipped.weights else Lexicon(answer.length, {}, language=language)
    )
