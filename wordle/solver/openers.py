"""Works out a list's first guesses in advance. They cost most to choose, and never change."""

from wordle.rule.language import Word
from wordle.rule.rules import Mode, Rules
from wordle.solver.engine import Engine
from wordle.solver.position import SUGGESTIONS, position_after
from wordle.solver.work import finish


def best_openers(engine: Engine, mode: Mode) -> list[Word]:
    """The steps by which any position is ranked, with far more guesses in each."""
    position = finish(position_after(engine, [], Rules(mode)))
    rough = finish(position.ranked(finish(position.promising(64, 512)), depth=0))
    return finish(position.ranked(rough[:64], depth=3))[:SUGGESTIONS]
