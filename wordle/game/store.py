"""One site's corner of the browser's storage, which goes on in memory if that fails."""

from collections.abc import Iterable
from typing import Protocol


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> bool:
        """Whether it was stored."""

    def items(self) -> Iterable[tuple[str, str]]: ...


class Store:
    def __init__(self, storage: Storage, site: str) -> None:
        self.prefix = f"wordle:{site}:"
        self._storage = storage
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def get(self, key: str) -> str | None:
        return self._unsaved.get(key, self._storage.get(self.prefix + key))

    def put(self, key: str, value: str) -> None:
        if self._storage.put(self.prefix + key, value):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = value

    def values(self, start: str) -> list[str]:
        """Those whose keys begin with `start`."""
        found = dict(self._storage.items())
        found.update((self.prefix + key, value) for key, value in self._unsaved.items())
        start = self.prefix + start
        return [value for key, value in found.items() if key.startswith(start)]
