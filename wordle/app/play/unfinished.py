"""The list of unfinished games, which leads back to each of them."""

from typing import NamedTuple

from wordle.app.address import Address
from wordle.app.play.lobby import Lobby
from wordle.message import Message, Plural
from wordle.saves.record import DailyId, Kind, PracticeId, Record, precedence
from wordle.words.dates import spelled

# A longer list is of no use. Finishing some games brings the others into it.
MOST_SHOWN = 200


class UnfinishedGame(NamedTuple):
    name: Message
    progress: Message
    address: Address


def unfinished_games(lobby: Lobby) -> list[UnfinishedGame]:
    """The game that was played last comes first."""
    records = sorted((r for kind in Kind for r in lobby.saves.unfinished(kind)), key=precedence)
    return [
        UnfinishedGame(
            _name(record, lobby.length_of(record)),
            Plural("{count} guess so far", "{count} guesses so far", len(record.moves)),
            lobby.address_of(record),
        )
        for record in records[:MOST_SHOWN]
    ]


def _name(record: Record, length: int) -> Message:
    match record.id:
        case DailyId(day):
            return Message("Daily, {day}", day=spelled(day))
        case PracticeId():
            return Message("Practice, {length} letters", length=length)
        case _:
            return Message("Challenge, {length} letters", length=length)
