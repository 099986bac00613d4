"""Best guesses, reviews and whole strategies, all derived from the one scorer."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from wordle.rule.rules import Mode, Rules
from wordle.solver.advice import advise
from wordle.solver.engine import Engine, engine_for
from wordle.solver.position import Suggestion
from wordle.solver.work import finish
from wordle.text.clues import Clue, read_rows
from wordle.words.shipped import english

__all__ = ["Evaluation", "Suggestion", "evaluate", "suggest"]

# The page never evaluates a strategy, so that code is loaded on first use and is not sent to it.
if TYPE_CHECKING:
    from wordle.solver.evaluation import Evaluation, evaluate
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("wordle.solver.evaluation"), name)


def suggest(clues: Iterable[Clue] = (), hard: bool = False, *, length: int = 5) -> list[Suggestion]:
    """The best next guesses on the English lists, after clues such as `("crane", "00102")`.

    `length` matters only when there is no clue to show it.
    """
    rows = read_rows(clues)
    engine = english_engine(rows[0].guess.length if rows else length)
    return finish(advise(engine, rows, Rules(Mode.HARD if hard else Mode.NORMAL))).suggestions


@cache
def english_engine(length: int) -> Engine:
    return finish(engine_for(english(length)))
