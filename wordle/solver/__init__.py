"""Best guesses, reviews and whole strategies, all derived from the one scorer."""

from collections.abc import Iterable
from functools import cache

from wordle.solver.advice import advise
from wordle.solver.engine import Engine, engine_for
from wordle.solver.entries import Clue, read_rows
from wordle.solver.position import Suggestion
from wordle.solver.work import finish
from wordle.words.shipped import english

__all__ = ["Suggestion", "suggest"]


def suggest(clues: Iterable[Clue] = (), hard: bool = False, *, length: int = 5) -> list[Suggestion]:
    """The best next guesses on the English lists, after clues such as `("crane", "00102")`.

    `length` matters only when there is no clue to show it.
    """
    rows = read_rows(list(clues))
    engine = english_engine(len(rows[0].guess) if rows else length)
    return finish(advise(engine, rows, "hard" if hard else "normal")).suggestions


@cache
def english_engine(length: int) -> Engine:
    return finish(engine_for(english(length)))
