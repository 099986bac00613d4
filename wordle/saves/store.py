"""One site's corner of the browser's storage, which goes on in memory if that fails."""

from collections.abc import Mapping
from typing import Protocol


class Storage(Protocol):
    """Text by key, shared with every other site on the origin."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> bool:
        """Returns whether it was stored."""

    def remove(self, key: str) -> None: ...

    def under(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`, by the rest of their keys."""


class MemoryStorage:
    """Storage that lasts as long as the program."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.entries.get(key)

    def put(self, key: str, value: str) -> bool:
        self.entries[key] = value
        return True

    def remove(self, key: str) -> None:
        self.entries.pop(key, None)

    def under(self, prefix: str) -> dict[str, str]:
        entries = self.entries.items()
        return {key[len(prefix) :]: value for key, value in entries if key.startswith(prefix)}


class Store:
    """Keeps a site's keys apart from other sites', and holds what the storage would not take."""

    def __init__(self, storage: Storage, site: str) -> None:
        self._storage, self._prefix = storage, f"wordle:{site}:"
        self._unsaved = MemoryStorage()

    @property
    def failing(self) -> bool:
        return bool(self._unsaved.entries)

    def get(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._storage.get(self._prefix + key)

    def under(self, prefix: str) -> dict[str, str]:
        entries = self._storage.under(self._prefix + prefix)
        entries |= self._unsaved.under(prefix)
        return entries

    def put(self, key: str, value: str) -> None:
        if self._storage.put(self._prefix + key, value):
            self._unsaved.remove(key)
        else:
            self._unsaved.put(key, value)

    def put_all(self, entries: Mapping[str, str], replaced: Mapping[str, str]) -> bool:
        """Stores every entry or none. `replaced` is what is now stored under any of the keys."""
        written: list[str] = []
        for key, value in entries.items():
            if not self._storage.put(self._prefix + key, value):
                self._restore(written, replaced)
                return False
            written.append(key)
        for key in self._unsaved.entries.keys() & entries.keys():
            self._unsaved.remove(key)
        return True

    def remove(self, key: str) -> None:
        self._storage.remove(self._prefix + key)
        self._unsaved.remove(key)

    def save_the_rest(self) -> None:
        """Tries again with what is held in memory, after room has been made."""
        for key, value in self._unsaved.under("").items():
            self.put(key, value)

    def _restore(self, keys: list[str], replaced: Mapping[str, str]) -> None:
        # Undoing the last write first means that each old value has the room that it had before.
        for key in reversed(keys):
            if key in replaced:
                self.put(key, replaced[key])
            else:
                self._storage.remove(self._prefix + key)
