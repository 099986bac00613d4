"""The list of unfinished games, which leads back to each of them."""

from wordle.app.controller import Link
from wordle.app.play.lobby import Lobby
from wordle.message import Message, Plural
from wordle.saves.record import DailyId, Kind, PracticeId, Record, precedence
from wordle.words.dates import spelled

# A list that is longer than this is of no use. Finishing games brings the others into it.
MOST_SHOWN = 200


def unfinished_games(lobby: Lobby) -> list[Link]:
    """The game that was played last comes first."""
    records = sorted((r for kind in Kind for r in lobby.saves.unfinished(kind)), key=precedence)
    return [Link(_label(r, lobby.length_of(r)), lobby.address_of(r)) for r in records[:MOST_SHOWN]]


def _label(record: Record, length: int) -> Message:
    match record.id:
        case DailyId(day):
            name = Message("Daily, {day}", day=spelled(day))
        case PracticeId():
            name = Message("Practice, {length} letters", length=length)
        case _:
            name = Message("Challenge, {length} letters", length=length)
    return Plural(
        "{name}: {count} guess so far",
        "{name}: {count} guesses so far",
        len(record.moves),
        name=name,
    )
