"""Saved games. Each has a key of its own, so that no write can harm another game."""

from collections.abc import Iterator
from itertools import count

from wordle.game import records
from wordle.game.state import Game, precedence
from wordle.game.store import Store


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store

    def load(self, kind: str, ref: str) -> Game | None:
        """The game that counts for a puzzle."""
        games = [game for _, game in self._slots(kind, ref) if game]
        return min(games, key=precedence, default=None)

    def save(self, game: Game) -> bool:
        """Whether anything changed. It never replaces a different or an unreadable game."""
        slots = list(self._slots(game.kind, game.ref))
        for key, saved in slots:
            if saved and (saved.continues(game) or game.continues(saved)):
                merged = _merged(saved, game)
                if merged != saved:
                    self.store.put(key, records.dump(merged))
                return merged != saved
        self.store.put(_key(game.kind, game.ref, len(slots) + 1), records.dump(game))
        return True

    def texts(self, kind: str = "") -> list[str]:
        return self.store.values(f"game:{kind}")

    def games(self, kind: str = "") -> list[Game]:
        return list(filter(None, map(records.parse, self.texts(kind))))

    def _slots(self, kind: str, ref: str) -> Iterator[tuple[str, Game | None]]:
        for number in count(1):
            text = self.store.get(key := _key(kind, ref, number))
            if text is None:
                return
            game = records.parse(text)
            yield key, game if game and (game.kind, game.ref) == (kind, ref) else None


def _key(kind: str, ref: str, number: int) -> str:
    return f"game:{kind}:{ref}:{number}"


def _merged(saved: Game, other: Game) -> Game:
    """Two records of one game: as far as either got, from when the first began."""
    further = saved if saved.continues(other) else other
    return further._replace(
        begun=min(saved.begun, other.begun),
        started=min(saved.started, other.started),
        hints=max(saved.hints, other.hints),
    )
