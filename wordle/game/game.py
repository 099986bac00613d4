"""A game: a puzzle, its rules, and the guesses so far. Colours and results follow from those."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, NoReturn, Self

from wordle.errors import (
    GameOverError,
    GuessLengthError,
    LengthError,
    ModeError,
    OptionError,
    PuzzleError,
    UnknownWordError,
)
from wordle.game.boards import Board
from wordle.game.puzzles import Adversary, Puzzle, puzzle_with
from wordle.message import Message, one_of
from wordle.rule.language import ENGLISH, THE_ANSWER, THE_GUESS, Tile, Word
from wordle.rule.languages import language_named
from wordle.rule.rules import NO_LIMIT, Mode, Rules
from wordle.rule.scoring import Mark, Row
from wordle.text import pictures
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import parse_day
from wordle.words.shipped import pack_for, pack_with_words


class Game:
    """A game never changes: `play` returns a new one.

    `answer` is a word, a word for each board, or a `Puzzle`. Guesses must be among the `accepted`
    words, which are the shipped ones unless you give others. If there are none, or the shipped
    ones lack an answer, any guess of the right length will do.
    """

    puzzle: Puzzle
    rules: Rules
    lexicon: Lexicon
    guesses: tuple[Word, ...] = ()
    resigned: bool = False

    def __init__(
        self,
        answer: str | Sequence[str] | Puzzle,
        mode: str = Mode.NORMAL,
        *,
        accepted: Iterable[str] | Lexicon | None = None,
        language: str | None = None,
    ) -> None:
        puzzle = answer if isinstance(answer, Puzzle) else _puzzle(answer, language)
        rules, lexicon = Rules(Mode(mode), puzzle.turns), _lexicon(puzzle.answers, accepted)
        if rules.mode is not Mode.NORMAL and not puzzle.has_modes:
            raise OptionError(Message("This kind of game is always in normal mode."))
        vars(self).update(puzzle=puzzle, rules=rules, lexicon=lexicon)

    @classmethod
    def daily(
        cls,
        day: date | str | None = None,
        *,
        mode: str = Mode.NORMAL,
        boards: int = 1,
        language: str = "en",
    ) -> Self:
        """The site's game for that day. The default is today."""
        when = parse_day(day) if isinstance(day, str) else day or date.today()
        letters, count = _listed(5, language).language, puzzle_with(boards).boards
        schedule = pack_for(letters).schedule()
        words = schedule.words(date.fromordinal(when.toordinal()), count, letters)
        return cls(words, mode, language=language)

    @classmethod
    def random(
        cls,
        seed: int | str | None = None,
        *,
        length: int = 5,
        mode: str = Mode.NORMAL,
        boards: int = 1,
        language: str = "en",
    ) -> Self:
        """A game on common words. The same seed gives the same words."""
        from random import Random  # The page opens Play sooner without it.

        lexicon = _listed(length, language)
        keys = Random(seed).sample(lexicon.answers, puzzle_with(boards).boards)
        return cls(list(map(lexicon.word, keys)), mode)

    @classmethod
    def adversary(cls, *, length: int = 5, language: str = "en") -> Self:
        """A game with no limit on turns, in which each guess gets its least helpful colours."""
        lexicon = _listed(length, language)
        return cls(Adversary(lexicon, lexicon.answers), accepted=lexicon)

    @property
    def answers(self) -> tuple[Word, ...]:
        return self.puzzle.answers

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
        """Each letter's best mark so far, on the first board."""
        return self.rows.key_marks

    @property
    def turns_left(self) -> int | None:
        """It is None in a game that has no limit."""
        return None if self.rules.turns == NO_LIMIT else self.rules.turns - len(self.guesses)

    @property
    def tally(self) -> str:
        """The guesses so far out of the turns, as `2/6`."""
        return f"{len(self.guesses)}/{'∞' if self.turns_left is None else self.rules.turns}"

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
        if found := [answer for answer in self.answers if answer.key == guess.key]:
            return found[0]
        if self.lexicon.weights:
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
        return f"<Game {self.tally}, {self.mode}, {state}>"

    def _repr_html_(self) -> str:
        blank = Row(ENGLISH.word("_" * self.answer.length), ())
        left = [] if self.over else [blank] * (self.turns_left or 1)
        grids = (board if board.solved else [*board, *left] or [blank] for board in self.boards)
        return "<br>".join(map(pictures.html, grids))


def _puzzle(answers: str | Sequence[str], code: str | None) -> Puzzle:
    texts: list[Any] = list(answers) if isinstance(answers, list | tuple) else [answers]
    kind, first = puzzle_with(len(texts)), texts[0]
    own = first.language if isinstance(first, Word) else ENGLISH
    words = [(language_named(code) if code else own).word(text, THE_ANSWER) for text in texts]
    if len({word.length for word in words}) > 1:
        raise LengthError(Message("The answers must be equally long."))
    return kind(*words)


def _listed(length: int, code: str) -> Lexicon:
    """The shipped words, for a game that is dealt from them."""
    pack = pack_with_words(code)
    if not (lexicon := pack.lexicon(length)).answers:
        lengths = one_of(pack.lengths)
        raise PuzzleError(Message("Listed words have {lengths} letters.", lengths=lengths))
    return lexicon


def _lexicon(answers: Sequence[Word], accepted: Iterable[str] | Lexicon | None) -> Lexicon:
    language, length = answers[0].language, answers[0].length
    if isinstance(accepted, Lexicon):
        return accepted
    if isinstance(accepted, str):
        raise OptionError(Message("The accepted words must be a list, not one piece of text."))
    if accepted is not None:
        keys = (language.word(word).key for word in accepted)
        return Lexicon(length, dict.fromkeys(keys, 1), language=language)
    shipped = pack_for(language).lexicon(length)
    is_listed = all(answer.key in shipped.weights for answer in answers)
    return shipped if is_listed else Lexicon(length, {}, language=language)
