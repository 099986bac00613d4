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
        return _untried_letter(answer, rows) or _placed_letter(answer, rows)
    if level == HintLevel.WORDS_LEFT:
        return _words_left(engine, rows)
    return (yield from _best_guess(engine, rows, rules))


def _words_left(engine: Engine, rows: Sequence[Row]) -> Hint:
    left = engine.fitting(rows).bit_count()
    message = Plural("{count} word still fits.", "{count:,} words still fit.", left)
    return Hint(f"left:{len(rows)}", message)


def _untried_letter(answer: Word, rows: Sequence[Row]) -> Hint | None:
    tried = {tile for row in rows for tile in row.guess.tiles}
    for place, tile in enumerate(answer.tiles):
        if tile not in tried:
            letter = answer.letters[place]
            message = Message("The word has the letter {letter} in it.", letter=letter)
            return Hint(f"letter:{place}", message)
    return None


def _placed_letter(answer: Word, rows: Sequence[Row]) -> Hint:
    """The letter in the first place that has never been green."""
    greens = {place for row in rows for place, mark in enumerate(row.marks) if mark is CORRECT}
    place = min(set(range(answer.length)) - greens, default=0)
    message = Message(
        "The word has {letter} in place {place}.", letter=answer.letters[place], place=place + 1
    )
    return Hint(f"place:{place}", message)


def _best_guess(engine: Engine, rows: Sequence[Row], rules: Rules) -> Work[Hint]:
    position = yield from part(position_after(engine, rows, rules), 0, 0.1)
    word = (yield from part(position.best_guesses(), 0.1, 1))[0].capitals
    if position.last_guess:
        message = Message("This is the last guess. The best guess now is {word}.", word=word)
    else:
        message = Message("The best guess now is {word}.", word=word)
    return Hint(f"best:{len(rows)}", message)
