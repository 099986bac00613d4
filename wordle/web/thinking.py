"""Runs the solver in slices, so that typing never waits for it."""

import asyncio
from time import perf_counter

from wordle.solver.engine import Engine, engine_for
from wordle.solver.work import Result, Work
from wordle.web import browser
from wordle.web.dom import Element
from wordle.web.tasks import Job, Latest
from wordle.web.view import View

_SLICE_SECONDS = 0.012
_engines: dict[int, Engine] = {}


async def think(work: Work[Result], bar: Element = None) -> Result:
    while True:
        await asyncio.sleep(0)
        pause_at = perf_counter() + _SLICE_SECONDS
        try:
            done = next(work)
            while perf_counter() < pause_at:
                done = next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        if bar:
            bar.value = done


async def engine(length: int) -> Engine:
    if length not in _engines:
        _engines[length] = await think(engine_for(await browser.lexicon(length)))
    return _engines[length]


class ThinkingView(View):
    """A view whose work shows progress, and is dropped when its input changes."""

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self.bar = self.find("progress")
        self._work = Latest()

    def begin(self, job: Job) -> None:
        self.root.ariaBusy, self.bar.value = "true", 0
        self._work.run(job).add_done_callback(self._ended)

    def _ended(self, _: object) -> None:
        self.root.ariaBusy = str(self._work.busy).lower()

    def leave(self) -> None:
        self._work.cancel()
