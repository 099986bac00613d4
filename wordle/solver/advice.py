"""What to guess now."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.errors import ClueError
from wordle.rule.language import Word
from wordle.rule.rules import Rules
from wordle.rule.scoring import Row
from wordle.solver.contradictions import contradiction
from wordle.solver.engine import Engine
from wordle.solver.position import Suggestion, position_after
from wordle.solver.work import Work, part, without_progress


class Advice(NamedTuple):
    """All that Solve shows after some rows."""

    left: int  # How many words fit the rows.
    likeliest: list[Word]  # Some of those words, or all of them if they are few.
    withheld: list[Word]  # When they are few, the hurtful ones that `likeliest` leaves out.
    suggestions: list[Suggestion]  # The best guess comes first.
    last_guess: bool  # The rules allow no guess after this one, so it is chosen to win.


def check_clues(engine: Engine, rows: Sequence[Row]) -> None:
    """Raises `ClueError` unless some listed word would colour every row as it is."""
    if problem := contradiction(rows):
        raise ClueError(problem)
    engine.fitting(rows)


def advise(engine: Engine, rows: Sequence[Row], rules: Rules) -> Work[Advice]:
    check_clues(engine, rows)
    position = yield from part(position_after(engine, rows, rules), 0, 0.1)
    suggestions = []
    for guess in (yield from part(position.best_guesses(), 0.1, 1)):
        suggestions.append((yield from without_progress(position.suggestion(guess), 1)))
    fits = engine.fitting(rows)
    likeliest, withheld = engine.likeliest(fits), engine.withheld(fits)
    return Advice(fits.bit_count(), likeliest, withheld, suggestions, position.last_guess)
