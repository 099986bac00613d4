"""A streak and totals that a player brought from another game. They are kept apart from games."""

import json
from datetime import date
from typing import Any, NamedTuple

from wordle.errors import RecordError
from wordle.message import Message
from wordle.rule.rules import CLASSIC
from wordle.saves.store import Store

MOST_GAMES = 20_000
_KEYS = "carried:"


class Carried(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    wins: tuple[int, ...]  # By number of guesses. A player may leave these out, as zeros.
    until: date  # The last day of the streak.
    saved: int  # When they were entered, in milliseconds since 1970.

    def encoded(self) -> dict[str, Any]:
        return self._asdict() | {"until": self.until.isoformat()}

    @classmethod
    def decoded(cls, fields: Any) -> Carried:
        try:
            read = {"until": date.fromisoformat(fields["until"]), "wins": tuple(fields["wins"])}
            carried = cls(**fields | read)
            counts = carried.played, carried.won, carried.streak, carried.best_streak, *carried.wins
            in_range = all(type(count) is int and 0 <= count <= MOST_GAMES for count in counts)
            if in_range and len(carried.wins) == CLASSIC.turns and type(carried.saved) is int:
                return carried
        except KeyError, TypeError, ValueError:
            pass
        raise RecordError(Message("The figures that were carried over are damaged."))


def carried_in(store: Store, language: str) -> Carried | None:
    """Each language has its own. The site's own language is the empty string."""
    try:
        return Carried.decoded(json.loads(store.get(_KEYS + language) or "null"))
    except ValueError:
        return None


def all_carried(store: Store) -> dict[str, Carried]:
    """This looks through every stored key, which is slow beside thousands of games."""
    found = {language: carried_in(store, language) for language in store.under(_KEYS)}
    return {language: carried for language, carried in found.items() if carried}


def entry(language: str, carried: Carried) -> tuple[str, str]:
    """The key and the text to store."""
    return _KEYS + language, json.dumps(carried.encoded())


def remove_carried(store: Store, language: str) -> None:
    store.remove(_KEYS + language)
