"""Play's hints, each giving away more than the one before."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from wordle.message import Message, Plural
from wordle.rule.language import Word
from wordle.rule.rules import Rules
from wordle.rule.scoring import CORRECT, Row
from wordle.solver.engine import Engine
from wordle.solver.position import position_after
from wordle.solver.work import Work, part


class HintLevel(IntEnum):
    """What a hint gives away."""

    WORDS_LEFT = 1
    LETTER = 2
    BEST_GUESS = 3


class Hint(NamedTuple):
    """Within a game, two hints have the same `id` only if they are the same hint. Saves keep it."""

    id: str
    message: Message


def hint(
    engine: Engine, answer: Word, rows: Sequence[Row], rules: Rules, level: HintLevel
) -> Work[Hint]:
    # The list knows nothing of an answer such as a name, so all its hints are letters.
    if level == HintLevel.LETTER or answer.key not in engine.lexicon.weights:
        return _letter(answer, rows)
    if level == HintLevel.WORDS_LEFT:
        return words_left_hint(engine.fitting(rows).bit_count(), len(rows))
    position = yield from part(position_after(engine, rows, rules), 0, 0.1)
    best = (yield from part(position.best_guesses(), 0.1, 1))[0]
    return best_guess_hint(best, len(rows), last_guess=position.last_guess)


def words_left_hint(left: int, played: int) -> Hint:
    message = Plural("{count} word still fits.", "{count:,} words still fit.", left)
    return Hint(f"left:{played}", message)


def best_guess_hint(guess: Word, played: int, *, last_guess: bool) -> Hint:
    word = guess.capitals
    if last_guess:
        message = Message("This is the last guess. The best guess now is {word}.", word=word)
    else:
        message = Message("The best guess now is {word}.", word=word)
    return Hint(f"best:{played}", message)


def untried(answer: Word, rows: Sequence[Row]) -> int | None:
    """The first place whose letter no guess has had."""
    tried = {tile for row in rows for tile in row.guess.tiles}
    return next((place for place, tile in enumerate(answer.tiles) if tile not in tried), None)


def never_green(answer: Word, rows: Sequence[Row]) -> int | None:
    """The first place that has never been green."""
    greens = {place for row in rows for place, mark in enumerate(row.marks) if mark is CORRECT}
    return min(set(range(answer.length)) - greens, default=None)


def _letter(answer: Word, rows: Sequence[Row]) -> Hint:
    if (place := untried(answer, rows)) is not None:
        message = Message("The word has the letter {letter} in it.", letter=answer.letters[place])
        return Hint(f"letter:{place}", message)
    place = never_green(answer, rows) or 0
    message = Message(
        "The word has {letter} in place {place}.", letter=answer.letters[place], place=place + 1
    )
    return Hint(f"place:{place}", message)
