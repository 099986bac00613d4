"""The list of unfinished games, which leads back to each of them."""

from typing import NamedTuple

from wordle.app.address import Address
from wordle.app.play.lobby import Lobby
from wordle.game.puzzles import PUZZLES
from wordle.message import Joined, Message, Plural
from wordle.saves.record import ChallengeId, DailyId, Kind, PracticeId, Record, Series, precedence
from wordle.words.dates import spelled

# A longer list is of no use. Finishing some games brings the others into it.
MOST_SHOWN = 200


class UnfinishedGame(NamedTuple):
    name: Message
    progress: Message
    address: Address


def unfinished_games(lobby: Lobby) -> list[UnfinishedGame]:
    """Those in the language that is being played. The game that was played last comes first."""
    every_series = [Series(kind, lobby.variant(p)) for kind in Kind for p in PUZZLES.values()]
    records = [record for series in every_series for record in lobby.saves.unfinished(series)]
    return [
        UnfinishedGame(
            Joined([record.puzzle.title, _name(record, record.length(lobby.site.language))], " · "),
            Plural("{count} guess so far", "{count} guesses so far", len(record.moves)),
            lobby.address_of(record),
        )
        for record in sorted(records, key=precedence)[:MOST_SHOWN]
    ]


def _name(record: Record, length: int) -> Message:
    letters = Plural("{count} letter", "{count} letters", length)
    match record.id:
        case DailyId(day):
            return Message("Daily, {day}", day=spelled(day))
        case PracticeId():
            return Message("Practice, {letters}", letters=letters)
        case ChallengeId():
            return Message("Challenge, {letters}", letters=letters)
        case _:
            return Message("From a list, {letters}", letters=letters)
