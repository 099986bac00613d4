"""What to guess now."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.rule.scoring import Row
from wordle.solver.engine import Engine
from wordle.solver.entries import check_possible
from wordle.solver.position import Suggestion, position_after
from wordle.solver.work import Work, part


class Advice(NamedTuple):
    left: int
    likeliest: list[str]
    suggestions: list[Suggestion]


def advise(engine: Engine, rows: Sequence[Row], mode: str = "normal") -> Work[Advice]:
    check_possible(rows)
    position = yield from part(position_after(engine, rows, mode), 0, 0.1)
    suggestions = yield from part(position.suggestions(), 0.1, 1)
    likeliest = engine.likeliest(engine.fitting(rows))
    return Advice(len(position.everyone), likeliest, suggestions)
