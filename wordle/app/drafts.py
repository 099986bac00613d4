"""What a reader has written in Check. Code from a link or a starter never overwrites it."""

from wordle.saves.store import Store

# static/views/check.html names this key too, to show the draft before Python has started.
DRAFT = "check:draft"
_SET_ASIDE = "check:earlier:"
_MOST_SET_ASIDE = 20


class Drafts:
    """The latest draft, and the earlier ones that an edit of some other text took the place of."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def latest(self) -> str:
        return self._store.get(DRAFT) or ""

    def edit(self, before: str, after: str) -> None:
        """If `before` is not the draft, it came from a link, a starter or another tab's past."""
        if before != self.latest:
            self._set_aside(self.latest)
        self._store.put(DRAFT, after)

    def other_than(self, shown: str) -> str | None:
        """The newest draft that is not on show. Going on from that one reaches each in turn."""
        drafts = [text for text in [self.latest, *self._earlier().values()] if text.strip()]
        others = [text for text in dict.fromkeys(drafts) if text != shown]
        at = list(dict.fromkeys(drafts)).index(shown) if shown in drafts else 0
        return others[at % len(others)] if others else None

    def _earlier(self) -> dict[int, str]:
        """By their serial numbers, newest first."""
        stored = self._store.under(_SET_ASIDE)
        numbered = [(int(key), text) for key, text in stored.items() if key.isdecimal()]
        return dict(sorted(numbered, reverse=True))

    def _set_aside(self, text: str) -> None:
        earlier = self._earlier()
        if not text.strip() or text in earlier.values():
            return
        self._store.put(f"{_SET_ASIDE}{max(earlier, default=0) + 1}", text)
        for number in list(earlier)[_MOST_SET_ASIDE - 1 :]:
            self._store.remove(f"{_SET_ASIDE}{number}")
