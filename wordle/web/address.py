"""The page's address, which holds each view's state."""

import time
from collections.abc import Iterable
from itertools import zip_longest

from pyscript import document, window

from wordle.web.dom import host
from wordle.web.tasks import Latest

Pairs = Iterable[tuple[str, str]]

# Safari refuses, and Chromium ignores, a page that rewrites its address many times a second.
_WRITE_INTERVAL = 0.15
_next_write = Latest()
_written_at = 0.0
# Where each view was last, for its tab to return to.
last_places: dict[str, str] = {}


class Address:
    def __init__(self) -> None:
        parsed = host.address()
        self.view: str = parsed.view
        self._parameters = parsed.parameters

    def get(self, name: str) -> str:
        return self._parameters.get(name) or ""

    def has(self, name: str) -> bool:
        return bool(self._parameters.has(name))

    def records(self, first: str, second: str) -> list[tuple[str, str]]:
        """Two repeated parameters, paired up."""
        return list(zip_longest(self.all(first), self.all(second), fillvalue=""))

    def all(self, name: str) -> list[str]:
        return list(self._parameters.getAll(name))


def embedded() -> bool:
    return bool(document.documentElement.hasAttribute("data-embed"))


def fragment(view: str, pairs: Pairs = ()) -> str:
    query = window.URLSearchParams.new()
    for name, value in pairs:
        query.append(name, value)
    return f"#{view}?{query.toString()}".removesuffix("?")


def write(view: str, pairs: Pairs, *, new_entry: bool = False, secret: str = "") -> None:
    """Records a view's state. A `secret` survives a reload but is no part of the link."""
    last_places[view] = target = _keeping_embed(fragment(view, pairs))

    def replace() -> None:
        global _written_at
        _written_at = time.monotonic()
        if Address().view == view:
            window.history.replaceState(secret, "", target)

    drop_pending_write()
    if new_entry and not embedded():
        window.history.pushState(secret, "", target)
    else:  # Never at once: the tiles that a key changed come first.
        _next_write.after(max(_written_at + _WRITE_INTERVAL - time.monotonic(), 0), replace)


def drop_pending_write() -> None:
    _next_write.cancel()


def secret() -> str:
    return window.history.state or ""


def go(target: str) -> None:
    """Opens a fragment. An embed must add nothing to its host's Back history."""
    if window.location.hash == _keeping_embed(target):  # A write may still be pending.
        window.dispatchEvent(window.Event.new("popstate"))
    elif embedded():
        window.location.replace(_keeping_embed(target))
    else:
        window.location.hash = target


def _keeping_embed(target: str) -> str:
    if not embedded():
        return target
    theme = document.documentElement.getAttribute("data-theme")
    kept = f"embed=1&theme={theme}" if theme in ("light", "dark") else "embed=1"
    return f"{target}{'&' if '?' in target else '?'}{kept}"
