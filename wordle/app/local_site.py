"""The site as it is outside a browser: shipped words, this machine's clock, and saves in memory."""

import time
from collections.abc import Coroutine, Generator
from datetime import date
from random import random

from wordle.app.edition import DEFAULT_TITLE, Edition
from wordle.app.site import Moment, Site
from wordle.rule.language import ENGLISH, Language
from wordle.rule.languages import language_named
from wordle.saves.store import Storage
from wordle.words.shipped import pack_for


class LocalSite(Site):
    def __init__(self, language: Language = ENGLISH, storage: Storage | None = None) -> None:
        self._pack = pack_for(language)
        edition = Edition("local", DEFAULT_TITLE, "", self._pack.lengths, 5)
        super().__init__(edition.in_language(language.code, edition.lengths), language, storage)

    async def letter_rules(self, code: str) -> Language:
        return language_named(code)

    async def list_text(self, length: int) -> str:
        return self._pack.list_text(length)

    async def schedule_text(self) -> str:
        return self._pack.schedule().dump()

    async def meanings_text(self) -> str:
        return self._pack.meanings_text()

    async def think[Result](self, work: Generator[float, None, Result]) -> Result:
        # The solver is imported only here, so that a game that takes no hint starts sooner.
        from wordle.solver.work import finish

        return finish(work)

    def now(self) -> Moment:
        return Moment(date.today(), time.time_ns() // 10**6)

    def random(self) -> float:
        return random()


def completed[Result](call: Coroutine[object, None, Result]) -> Result:
    """The result of a controller's `async` method. A local site never makes it wait."""
    try:
        call.send(None)
    except StopIteration as done:
        result: Result = done.value
        return result
    raise RuntimeError("A controller waited for something that a local site does not have.")
