"""Plays a user's strategy over a list of answers, and reports how it did.

>>> def alphabetical(clues):
...     return ["allow", "those"][len(clues)]
>>> evaluate(alphabetical, ["allow", "those"])
Evaluation(games=2, mean=1.500, distribution={1: 1, 2: 1, 3: 0, 4: 0, 5: 0, 6: 0}, lost=[])
"""

import reprlib
import sys
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import closing
from math import nan
from typing import NamedTuple

from wordle.errors import (
    LengthError,
    OptionError,
)
from wordle.message import Message
from wordle.rule.language import Language, Word
from wordle.rule.languages import language_named
from wordle.rule.rules import Mode, Rules
from wordle.solver.referee import Player, Referee
from wordle.words.shipped import pack_with_words


class Evaluation(NamedTuple):
    """The outcome of all the games."""

    distribution: dict[int, int]  # How many games were won in each number of guesses.
    lost: list[str]  # The answers that were not found in time.

    @property
    def games(self) -> int:
        return sum(self.distribution.values()) + len(self.lost)

    @property
    def mean(self) -> float:
        """The mean number of guesses in the games won. It is `nan` if none was."""
        won = sum(self.distribution.values())
        return sum(turn * games for turn, games in self.distribution.items()) / won if won else nan

    def __repr__(self) -> str:
        return (
            f"Evaluation(games={self.games}, mean={self.mean:.3f}, "
            f"distribution={self.distribution}, lost={reprlib.repr(self.lost)})"
        )


def evaluate(
    strategy: Player,
    answers: Iterable[str] | None = None,
    *,
    mode: Mode | str = Mode.NORMAL,
    length: int = 5,
    guesses: Iterable[str] | None = None,
    language: str | Language | None = None,
) -> Evaluation:
    """Plays one game for each of `answers`, which default to the shipped answers of `length`.

    `strategy` is given the clues so far and returns its guess. It is asked only once about the same
    clues. It may guess any of the answers or of `guesses`, which default to the accepted words.
    Any other guess, or one that `mode` forbids, raises a `WordleError` that names the game.
    """
    rules, language = Rules(Mode(mode)), language_named(language)
    if answers is None:
        shipped = pack_with_words(language).lexicon(length)
        answers = shipped.spelled(shipped.answers)
    hidden = _words(answers, "answers", language)
    _check_answers(hidden)
    referee = Referee(strategy, rules, _accepted_keys(hidden, guesses))
    with closing(_with_progress(hidden)) as games:
        turns = [referee.turns_to_win(answer) for answer in games]
    won_in = Counter(turns)
    lost = [str(answer) for answer, turn in zip(hidden, turns, strict=True) if turn is None]
    return Evaluation({turn: won_in[turn] for turn in range(1, rules.turns + 1)}, lost)


def _words(texts: Iterable[str], name: str, language: Language) -> list[Word]:
    if isinstance(texts, str):
        raise OptionError(Message("`{name}` must be a list of words, not one text.", name=name))
    return [
        language.word(text, Message("Word {number} of `{name}`", number=number, name=name))
        for number, text in enumerate(texts, 1)
    ]


def _accepted_keys(answers: list[Word], guesses: Iterable[str] | None) -> set[str]:
    language = answers[0].language
    if guesses is None:
        shipped = pack_with_words(language).lexicon(answers[0].length)
        return {*shipped.weights, *(answer.key for answer in answers)}
    return {word.key for word in answers + _words(guesses, "guesses", language)}


def _check_answers(answers: list[Word]) -> None:
    if not answers:
        raise OptionError(Message("There are no answers to play. Pass some as `answers`."))
    for answer in answers:
        if answer.length != answers[0].length:
            raise LengthError(
                Message(
                    "The answers must be equally long, and {first} and {other} are not.",
                    first=answers[0].capitals,
                    other=answer.capitals,
                )
            )


def _with_progress(answers: list[Word]) -> Generator[Word]:
    """Counts the games on one line of standard error if that is a terminal, and then wipes it."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from answers
        return
    line = ""
    try:
        for number, answer in enumerate(answers, 1):
            line = str(Message("Game {number:,} of {all:,}", number=number, all=len(answers)))
            print(line, end="\r", file=sys.stderr, flush=True)
            yield answer
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
