"""What the panel after a game offers: the player's figures, and what to play next."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordle.app.controller import Link
from wordle.app.play.addresses import TODAY, play_address
from wordle.app.play.lobby import Lobby
from wordle.app.play.session import Session
from wordle.game.puzzles import PUZZLES, OneAnswer
from wordle.message import Message, Number
from wordle.rule.rules import CLASSIC, NO_LIMIT
from wordle.saves.carried import Carried, carried_in
from wordle.saves.record import Kind, Series
from wordle.saves.statistics import Statistics, statistics
from wordle.text.numbers import percent

MOST_OFFERED = 3
# Against the adversary, this is where the chart starts until a player does better.
_GOOD_RESULT = 4


class Bar(NamedTuple):
    """The games that were won in one number of guesses."""

    guesses: int
    wins: int
    or_more: bool = False


class Figures(NamedTuple):
    named: list[tuple[Message, Message | str]]
    bars: list[Bar]
    saved: int  # The games in storage, finished or not.
    carried: Carried | None


def figures_of(lobby: Lobby, series: Series) -> Figures:
    puzzle, games = PUZZLES[series.variant.puzzle], lobby.saves.counted(series)
    carried = None
    if series == Series(Kind.DAILY, lobby.variant()):
        carried = carried_in(lobby.site.store, series.variant.language)
    counted = statistics(games, lobby.site.now().day, carried)
    named: list[tuple[Message, Message | str]] = [(Message("Played"), Number(counted.played))]
    if puzzle.turns == NO_LIMIT:
        named.append((Message("Your best"), str(counted.fewest_guesses or "–")))
        first = min(counted.fewest_guesses or _GOOD_RESULT, _GOOD_RESULT)
    else:
        named += [
            (Message("Win rate"), percent(counted.win_rate)),
            (Message("Streak"), Number(counted.streak)),
            (Message("Best streak"), Number(counted.best_streak)),
        ]
        first = puzzle.boards  # Each board takes a guess of its own.
    return Figures(named, _bars(counted, first, puzzle.turns), len(games), carried)


def next_games(lobby: Lobby, session: Session | None) -> list[Link]:
    if session and session.lesson:
        return session.lesson.next_games()
    return list(islice(_offers(lobby, session), MOST_OFFERED)) if lobby.site.edition.lengths else []


def _bars(counted: Statistics, first: int, turns: int) -> list[Bar]:
    *exact, last = range(first, first + CLASSIC.turns)
    bars = [Bar(guesses, sum(counted.wins[guesses - 1 : guesses])) for guesses in exact]
    return [*bars, Bar(last, sum(counted.wins[last - 1 :]), or_more=turns > last)]


def _offers(lobby: Lobby, session: Session | None) -> Iterator[Link]:
    played = session.record.puzzle if session else OneAnswer
    if not lobby.today_is_done():
        yield Link(Message("Today’s word"), TODAY)
    again = Message("New word") if played is OneAnswer else Message("Play again")
    yield Link(again, play_address(played, practice=""))
    for puzzle in PUZZLES.values():
        if puzzle.title and puzzle is not played and not lobby.today_is_done(puzzle):
            yield Link(puzzle.title, play_address(puzzle))
