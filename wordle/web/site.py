"""The site as the browser provides it: its assets, storage and clock."""

import asyncio
import json
from collections.abc import Generator
from contextlib import suppress
from datetime import date
from functools import cached_property
from time import perf_counter, time

from pyodide.ffi import JsException
from pyscript import window

from wordle.app.site import Moment, Site
from wordle.errors import OptionError
from wordle.message import Message
from wordle.rule.language import Language
from wordle.web.dom import document, host, language, release
from wordle.web.edition import edition, public_address
from wordle.web.loader import SLICE_SECONDS, load, text_asset
from wordle.web.protocols import Storage
from wordle.web.tasks import spawn

# Where storage is denied, even naming `localStorage` raises. In some web views it is null.
_DENIED = (JsException, AttributeError)


class LocalStorage:
    @cached_property
    def _storage(self) -> Storage:
        """Looking it up takes longer than reading from it."""
        storage: Storage = window.localStorage
        return storage

    def get(self, key: str) -> str | None:
        with suppress(*_DENIED):
            value = self._storage.getItem(key)
            return value if isinstance(value, str) else None
        return None

    def put(self, key: str, value: str) -> bool:
        with suppress(*_DENIED):
            self._storage.setItem(key, value)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(*_DENIED):
            self._storage.removeItem(key)

    def under(self, prefix: str) -> dict[str, str]:
        with suppress(*_DENIED):
            return dict(zip(*json.loads(host.storedUnder(prefix).to_bytes()), strict=True))
        return {}


class BrowserSite(Site):
    _asked_to_keep = False

    @property
    def public_address(self) -> str:
        return public_address()

    async def load(self, bundle: str) -> None:
        await load(bundle)

    async def confirm_release(self) -> None:
        await host.confirmRelease()

    def keep_storage(self) -> None:
        # Firefox asks the player, so once is enough. A reader of a post is never asked.
        if not (self._asked_to_keep or document.documentElement.hasAttribute("data-embed")):
            self._asked_to_keep = True
            spawn(_persist())

    async def letter_rules(self, code: str) -> Language:
        if code == self.language.code:
            return self.language
        if f"{code}-letters" not in release["assets"]:
            raise OptionError(Message("This site does not have the language “{code}”.", code=code))
        return Language(**json.loads(await text_asset(f"{code}-letters"))["language"])

    async def list_text(self, length: int) -> str:
        return await self._own_asset(f"words-{length}")

    async def schedule_text(self) -> str:
        return await self._own_asset("daily")

    async def meanings_text(self) -> str:
        return await self._own_asset("meanings")

    async def think[Result](self, work: Generator[float, None, Result]) -> Result:
        bar = document.querySelector(".view .thinking")
        while True:
            await asyncio.sleep(0)
            pause_at = perf_counter() + SLICE_SECONDS
            try:
                done = next(work)
                while perf_counter() < pause_at:
                    done = next(work)
            except StopIteration as finished:
                result: Result = finished.value
                return result
            if bar:
                bar.setAttribute("value", str(done))

    def now(self) -> Moment:
        seconds = time()
        return Moment(date.fromtimestamp(seconds), int(seconds * 1000))

    def random(self) -> float:
        return float(window.Math.random())

    async def _own_asset(self, name: str) -> str:
        """It is empty if this language has no such asset."""
        name = "-".join(filter(None, [self.edition.added_language, name]))
        return await text_asset(name) if name in release["assets"] else ""


site = BrowserSite(edition, language, LocalStorage())


def seconds_to_midnight() -> int:
    """By the browser's calendar, on which a day may have 23 or 25 hours."""
    now = window.Date.new()
    midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
    return int(midnight.getTime() - now.getTime()) // 1000


async def _persist() -> None:
    with suppress(*_DENIED):
        await window.navigator.storage.persist()
