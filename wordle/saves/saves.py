"""Saved games. Each has a key of its own, so that no write can harm another game.

A puzzle's keys are numbered from 1. It has a second one only if it was played in two ways, or
if the first holds a record that the writer could not read.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from wordle.errors import StorageError
from wordle.message import Message
from wordle.saves import encoding
from wordle.saves.record import Kind, PuzzleId, Record, Series, Variant, merged, precedence
from wordle.saves.store import Store

_GAMES = "game:"

type Lookup = Callable[[str], str | None]


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store

    def load(self, puzzle_id: PuzzleId) -> Record | None:
        """The game that counts for a puzzle."""
        used, _ = _slots(puzzle_id, self.store.get)
        games = _distinct(list(used.values()), [])
        return min((game for game in games if game.id == puzzle_id), key=precedence, default=None)

    def save(self, record: Record) -> None:
        """It never replaces a different game, or a record that it cannot read."""
        if change := _change(record, self.store.get):
            self.store.put(*change)

    def save_all(self, records: Iterable[Record], entries: Mapping[str, str] = {}) -> int:
        """Saves them and any further `entries`, all or none. Returns how many games were news."""
        before = self.store.under("")
        after, changes = dict(before), {}
        for record in records:
            if change := _change(record, after.get):
                key, text = change
                changes[key] = after[key] = text
        if not self.store.put_all({**changes, **entries}, before):
            raise StorageError(
                Message(
                    "This browser’s storage has no room for those games, or is switched off. "
                    "Nothing was imported."
                )
            )
        return len(changes)

    def counted(self, series: Series) -> list[Record]:
        """The game that counts for each puzzle of a series."""
        puzzles = (_distinct(texts, []) for texts in self._by_puzzle(_prefix(series)))
        return [min(g, key=precedence) if len(g) > 1 else g[0] for g in puzzles if g]

    def unfinished(self, series: Series) -> list[Record]:
        """The games that have a move and can go on, with the latest first."""
        texts = self.store.under(_prefix(series)).values()
        maybe = (encoding.parse(text) for text in texts if not encoding.is_plainly_over(text))
        games = map(self.load, {record.id for record in maybe if record and not record.over})
        return sorted(
            (game for game in games if game and game.moves and not game.over), key=precedence
        )

    def everything(self) -> tuple[list[str], list[str]]:
        """Every game as JSON in today's format, whether it counts or not; then unreadable texts."""
        dumped: list[str] = []
        unreadable: list[str] = []
        for texts in self._by_puzzle(_GAMES):
            games = _distinct(texts, unreadable)
            if len(games) == len(texts) == 1 and encoding.is_in_format(texts[0], encoding.FORMAT):
                dumped += texts
            else:
                dumped += map(encoding.dump, games)
        return dumped, unreadable

    def delete(self, series: Series) -> None:
        """Frees the room that the games of a series take. Unreadable records stay."""
        prefix = _prefix(series)
        for key, text in self.store.under(prefix).items():
            if encoding.parse(text):
                self.store.remove(prefix + key)
        self.store.save_the_rest()

    def _by_puzzle(self, prefix: str) -> Iterable[list[str]]:
        texts = defaultdict(list)
        stored = self.store.under(prefix)
        for key in sorted(stored):
            texts[key.rpartition(":")[0]].append(stored[key])
        return texts.values()


@cache
def _prefix(series: tuple[Kind, Variant]) -> str:
    return f"{_GAMES}{Series(*series).name}:"


def _slots(puzzle_id: PuzzleId, lookup: Lookup) -> tuple[dict[str, str], str]:
    """The text under each key that a puzzle uses, and its first free key."""
    start = f"{_prefix((puzzle_id.kind, puzzle_id.variant))}{puzzle_id.reference}:"
    used: dict[str, str] = {}
    while (text := lookup(key := f"{start}{len(used) + 1}")) is not None:
        used[key] = text
    return used, key


def _change(record: Record, lookup: Lookup) -> tuple[str, str] | None:
    """The key and text to write so that `record` is saved. It is None if that is so already."""
    used, free_key = _slots(record.id, lookup)
    for key, text in used.items():
        saved = encoding.parse(text)
        if saved and saved.id == record.id and (both := merged(saved, record)):
            return None if both == saved else (key, encoding.dump(both))
    return free_key, encoding.dump(record)


def _distinct(texts: list[str], unreadable: list[str]) -> list[Record]:
    """The different games in one puzzle's slots. Other texts are added to `unreadable`."""
    if len(texts) == 1 and (only := encoding.parse(texts[0])):
        return [only]  # Nearly every puzzle is like this, and statistics read thousands.
    games: list[Record] = []
    latest = 0
    for text in texts:
        if not (record := encoding.parse(text)):
            unreadable.append(text)
            continue
        if not encoding.is_in_format(text, 1):
            latest = max(latest, record.played)
        elif latest:
            # A tab of an older release wrote this after finding a newer record in its way.
            record = record._replace(played=latest + 1)
        _add(record, games)
    return games


def _add(record: Record, games: list[Record]) -> None:
    for at, game in enumerate(games):
        if both := merged(game, record):
            games[at] = both
            return
    games.append(record)
