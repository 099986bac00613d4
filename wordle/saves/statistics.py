"""Statistics, worked out from the saves each time."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from wordle.rule.rules import CLASSIC
from wordle.saves.carried import Carried
from wordle.saves.record import DailyId, Kind, Outcome, Record


class Statistics(NamedTuple):
    played: int
    wins: list[int]  # How many were won in one guess, in two, and so on.
    streak: int
    best_streak: int
    won: int  # Figures that were carried over may not say in how many guesses.

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0

    @property
    def fewest_guesses(self) -> int | None:
        return next((turn for turn, wins in enumerate(self.wins, 1) if wins), None)


def statistics(games: Iterable[Record], today: date, carried: Carried | None = None) -> Statistics:
    """`games` are of one series, with one for each puzzle. Only daily games have `carried`."""
    finished = [game for game in games if game.outcome is not Outcome.PLAYING and not game.own]
    turns = Counter(len(game.moves) for game in finished if game.outcome is Outcome.WON)
    played, won, best = len(finished), turns.total(), 0
    if carried:
        played, won, best = played + carried.played, won + carried.won, carried.best_streak
        turns.update(dict(enumerate(carried.wins, 1)))
    wins = [turns[turn] for turn in range(1, max([CLASSIC.turns, *turns]) + 1)]
    daily = carried or (finished and finished[0].id.kind is Kind.DAILY)
    results = _daily_results(finished, today, carried) if daily else _results_in_order(finished)
    runs = [sum(run) for _, run in groupby(results)] or [0]
    return Statistics(played, wins, runs[-1], max(best, *runs), won)


def _results_in_order(games: list[Record]) -> list[bool]:
    """Whether each game was won, in the order in which they ended."""
    return [game.outcome is Outcome.WON for game in sorted(games, key=attrgetter("played"))]


def _daily_results(games: list[Record], today: date, carried: Carried | None) -> list[bool]:
    """Only games begun on their own day bear on a streak. Missing a day is as bad as losing."""
    won_on = {
        game.begun.toordinal(): game.outcome is Outcome.WON
        for game in games
        if isinstance(game.id, DailyId) and game.id.day == game.begun
    }
    if carried:
        # A day that was played in both games counts once.
        last = carried.until.toordinal()
        won_on |= dict.fromkeys(range(last, last - carried.streak, -1), True)
    results: list[bool] = []
    for day in sorted(won_on):
        results += [won_on[day]] if day - 1 in won_on else [False, won_on[day]]
    # Today is not missed until it is over.
    lapsed = max(won_on, default=0) < today.toordinal() - 1
    return [*results, False] if lapsed else results
