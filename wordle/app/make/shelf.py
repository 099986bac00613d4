"""The lists that a teacher has made in this browser, to be opened and edited again."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordle.saves.store import Store
from wordle.words.made_list import Entry, MadeList, read_made_list

_KEYS = "made:"
_NAMED_WORDS = 3


class Shelved(NamedTuple):
    name: str  # Its title, or else its first words.
    token: str
    language: str


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def lists(self) -> dict[str, Shelved]:
        """By their ids."""
        found = {}
        for list_id, text in sorted(self._store.under(_KEYS).items()):
            with suppress(ValueError, TypeError):
                found[list_id] = Shelved(*json.loads(text))
        return found

    def put(self, made: MadeList, language: str) -> Shelved:
        name = made.title or ", ".join(entry.word for entry in made.entries[:_NAMED_WORDS])
        shelved = Shelved(name, made.token, language)
        self._store.put(_KEYS + made.id, json.dumps(shelved))
        return shelved

    def may_replace(self, list_id: str, entries: Sequence[Entry]) -> bool:
        """Next week's words, typed over this week's, are a new list and not an edit of it."""
        if not (earlier := self.lists().get(list_id)):
            return bool(list_id)
        words = {entry.word for entry in read_made_list(earlier.token).entries}
        return 2 * len(words.intersection(entry.word for entry in entries)) >= len(words) or all(
            entry.word in words for entry in entries
        )
