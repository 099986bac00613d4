"""Work that happens later."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from wordle.message import Message
from wordle.web.dom import host
from wordle.web.palette import say

type Call = Coroutine[Any, Any, object]


def spawn(job: Call) -> asyncio.Task[object]:
    task = asyncio.ensure_future(job)
    task.add_done_callback(_report)
    return task


def _report(task: asyncio.Task[object]) -> None:
    if not task.cancelled() and (error := task.exception()):
        traceback.print_exception(error)
        host.showFailure(say(Message("Something went wrong in the page: {error}", error=error)))


class Latest:
    """Runs one job at a time: a new one drops the one before."""

    def __init__(self) -> None:
        self._pending: asyncio.Task[object] | asyncio.TimerHandle | None = None

    def run(self, job: Call) -> asyncio.Task[object]:
        self.cancel()
        self._pending = task = spawn(job)
        return task

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self.cancel()
        self._pending = asyncio.get_event_loop().call_later(seconds, action)

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
            self._pending = None
