"""What the browser lends the lazily loaded views: storage, the clock, files, the site's words."""

import json
from collections.abc import Iterable
from datetime import date

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from wordle.game.store import Store
from wordle.web.dom import Element, element
from wordle.web.loader import text_asset
from wordle.words.edition import Edition
from wordle.words.lexicon import Lexicon


class LocalStorage:
    """Where storage is denied, even naming `localStorage` raises; in some web views it is null."""

    def get(self, key: str) -> str | None:
        try:
            value = window.localStorage.getItem(key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def put(self, key: str, value: str) -> bool:
        try:
            window.localStorage.setItem(key, value)
        except (JsException, AttributeError):
            return False
        return True

    def items(self) -> Iterable[tuple[str, str]]:
        # One crossing from JavaScript, instead of one for each of thousands of games.
        try:
            return dict(json.loads(window.JSON.stringify(window.localStorage)) or {}).items()
        except (JsException, AttributeError):
            return ()


_release = json.loads(document.getElementById("release").textContent)
edition = Edition(**_release["edition"])
packed: bool = _release["packed"]
store = Store(LocalStorage(), edition.id)

_lexicons: dict[int, Lexicon] = {}


async def lexicon(length: int) -> Lexicon:
    """Empty for a length that the site has no list of."""
    if length not in _lexicons:
        text = await text_asset(f"words-{length}") if edition.has_list(length) else ""
        _lexicons[length] = Lexicon.parse(length, text)
    return _lexicons[length]


def offer_lengths(select: Element) -> None:
    select.append(*(element("option", "", f"{n} letters", value=n) for n in edition.lengths))
    select.value = str(edition.length)


def public_address() -> str:
    return edition.public_address(window.location.href)


def today() -> date:
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def seconds_to_midnight() -> int:
    """By the browser's calendar, on which a day may have 23 or 25 hours."""
    now = window.Date.new()
    midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
    return int(midnight.getTime() - now.getTime()) // 1000


def text_blob(text: str, media_type: str) -> Element:
    return window.Blob.new(to_js([text]), type=media_type)


def download(name: str, blob: Element) -> None:
    url = window.URL.createObjectURL(blob)
    element("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, url), 60_000)
