"""Plays games against a user's strategy, and refuses its illegal guesses."""

import reprlib
from collections.abc import Callable

from wordle.errors import GuessLengthError, ModeError, UnknownWordError, WordleError
from wordle.message import Message
from wordle.rule.language import THE_GUESS, Word
from wordle.rule.rules import Rules
from wordle.rule.scoring import Row, row_for

type Clues = tuple[Row, ...]  # Each row is a `(guess, marks)` pair.
type Player = Callable[[Clues], str]


class Referee:
    """It remembers each guess, so the strategy is asked only once about the same clues."""

    def __init__(self, strategy: Player, rules: Rules, accepted: set[str]) -> None:
        self._strategy, self._rules, self._accepted = strategy, rules, accepted
        self._guesses: dict[Clues, Word] = {}

    def turns_to_win(self, answer: Word) -> int | None:
        """None means that the game was lost."""
        clues: Clues = ()
        while len(clues) < self._rules.turns:
            if clues not in self._guesses:
                self._guesses[clues] = self._ask(clues, answer)
            clues += (row_for(self._guesses[clues], answer=answer),)
            if clues[-1].solved:
                return len(clues)
        return None

    def _ask(self, clues: Clues, answer: Word) -> Word:
        about = {"answer": answer.capitals, "turn": len(clues) + 1}
        try:
            reply = self._strategy(clues)
        except Exception as error:
            error.add_note(str(Message("This was guess {turn} in the game of {answer}.", **about)))
            raise
        try:
            return self._legal(answer.language.word(reply, THE_GUESS), clues, answer.length)
        except WordleError as error:
            refusal = Message(
                "In the game of {answer}, guess {turn} ({reply}) was refused. {cause}",
                reply=reprlib.repr(reply),
                cause=error.message,
                **about,
            )
            raise type(error)(refusal) from None

    def _legal(self, guess: Word, clues: Clues, length: int) -> Word:
        if guess.length != length:
            raise GuessLengthError(Message("A guess needs {length} letters.", length=length))
        if guess.key not in self._accepted:
            raise UnknownWordError(
                Message("It is not in the word list. To use your own list, pass it as `guesses`.")
            )
        if refusal := self._rules.refusal(guess, clues):
            raise ModeError(refusal)
        return guess
