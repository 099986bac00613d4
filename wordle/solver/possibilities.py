"""The words that each row of a friend's grid could have been, once the answer is known."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.rule.scoring import CORRECT, Marks, match
from wordle.solver.engine import Engine
from wordle.solver.wordset import set_of
from wordle.solver.work import Work

_WORDS_BETWEEN_PAUSES = 2000


class Possibilities(NamedTuple):
    """The guesses that the answer would colour with these marks."""

    marks: Marks
    total: int
    likeliest: list[Word]


def possibilities(engine: Engine, answer: Word, grid: Sequence[Marks]) -> Work[list[Possibilities]]:
    numbers: dict[Marks, list[int]] = {marks: [] for marks in grid}
    for number, tiles in enumerate(engine.index.words):
        if (marks := match(tiles, answer.tiles)[0]) in numbers:
            numbers[marks].append(number)
        if number % _WORDS_BETWEEN_PAUSES == 0:
            yield number / len(engine.index.words)
    return [_row(engine, answer, marks, numbers[marks]) for marks in grid]


def _row(engine: Engine, answer: Word, marks: Marks, numbers: list[int]) -> Possibilities:
    if set(marks) == {CORRECT}:  # The winning row is the answer, whether or not it is listed.
        return Possibilities(marks, 1, [answer])
    return Possibilities(marks, len(numbers), engine.likeliest(set_of(numbers)))
