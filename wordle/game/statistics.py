"""Statistics, derived from the saves each time."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle.game.state import Game, precedence
from wordle.rule.modes import TURNS


class Statistics(NamedTuple):
    played: int
    wins: list[int]  # in one guess, in two, and so on
    streak: int
    best_streak: int

    @property
    def win_percent(self) -> int:
        return round(100 * sum(self.wins) / self.played) if self.played else 0


def statistics(games: Iterable[Game], today: date) -> Statistics:
    """Of games of one kind."""
    counted: dict[str, Game] = {}
    for game in games:
        if game.over and precedence(game) <= precedence(counted.setdefault(game.ref, game)):
            counted[game.ref] = game
    finished = list(counted.values())
    turns = Counter(len(game.moves) for game in finished if game.won)
    daily = bool(finished) and finished[0].kind == "daily"
    outcomes = _daily_outcomes(finished, today) if daily else _outcomes_in_order(finished)
    runs = "".join("w" if won else " " for won in outcomes).split(" ")
    wins = [turns[turn] for turn in range(1, TURNS + 1)]
    return Statistics(len(finished), wins, len(runs[-1]), max(map(len, runs)))


def _outcomes_in_order(games: list[Game]) -> list[bool]:
    return [game.won for game in sorted(games, key=lambda game: game.started)]


def _daily_outcomes(games: list[Game], today: date) -> list[bool]:
    """Only games begun on their own day bear on a streak. Missing a day is as bad as losing."""
    on_time = {date.fromisoformat(g.ref).toordinal(): g.won for g in games if g.begun == g.ref}
    outcomes: list[bool] = []
    for day in sorted(on_time):
        outcomes += [on_time[day]] if day - 1 in on_time else [False, on_time[day]]
    # Today is not missed until it is over.
    lapsed = max(on_time, default=0) < today.toordinal() - 1
    return [*outcomes, False] if lapsed else outcomes
