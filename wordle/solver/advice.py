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


class WordsLeft(NamedTuple):
    """The words that fit some rows."""

    left: int  # How many there are.
    likeliest: list[Word]  # Some of them, or all of them if they are few or were asked for.
    withheld: list[Word]  # When all are listed, the hurtful ones that `likeliest` leaves out.

    def with_withheld(self) -> WordsLeft:
        """The list for someone who has asked to see the hurtful words that fit."""
        return WordsLeft(self.left, self.likeliest + self.withheld, [])


class Advice(NamedTuple):
    """All that Solve shows after some rows. It begins with the fields of `WordsLeft`."""

    left: int
    likeliest: list[Word]
    withheld: list[Word]
    suggestions: list[Suggestion]  # The best guess comes first.
    last_guess: bool  # The rules allow no guess after this one, so it is chosen to win.

    @property
    def words(self) -> WordsLeft:
        return WordsLeft(self.left, self.likeliest, self.withheld)

    def listing(self, words: WordsLeft) -> Advice:
        """The same suggestions, beside another list of the words."""
        return Advice(*words, self.suggestions, self.last_guess)


def check_clues(engine: Engine, rows: Sequence[Row]) -> None:
    """Raises `ClueError` unless some listed word would colour every row as it is."""
    if problem := contradiction(rows):
        raise ClueError(problem)
    engine.fitting(rows)


def advise(
    engine: Engine, rows: Sequence[Row], rules: Rules, *, common: bool = False
) -> Work[Advice]:
    """With `common`, it suggests only common words. Every word that fits still counts."""
    check_clues(engine, rows)
    position = yield from part(position_after(engine, rows, rules, common=common), 0, 0.1)
    suggestions = []
    for guess in (yield from part(position.best_guesses(), 0.1, 1)):
        suggestions.append((yield from without_progress(position.suggestion(guess), 1)))
    return Advice(*words_left(engine, rows), suggestions, position.last_guess)


def words_left(engine: Engine, rows: Sequence[Row], *, in_full: bool = False) -> WordsLeft:
    fits = engine.fitting(rows)
    if not in_full:
        return WordsLeft(fits.bit_count(), engine.likeliest(fits), engine.withheld(fits))
    shown = engine.showable(fits)
    return WordsLeft(fits.bit_count(), engine.words(shown), engine.words(fits & ~shown))
