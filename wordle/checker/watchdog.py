"""Time limits for code that runs in this process. The page has no threads, and does not use it."""

import ctypes
import linecache
import time
from collections.abc import Callable
from threading import Thread

from wordle.checker.console import OutOfTime, captured
from wordle.checker.entries import Function, adapter_advice, entry_for
from wordle.checker.judge import judge
from wordle.checker.subject import Progress, Subject, described
from wordle.checker.verdict import Verdict

STALL_SECONDS = 4.0  # For one statement of a file, or a thousand calls.
TOTAL_SECONDS = 60.0
_TICK_SECONDS, _INTERRUPTIONS = 0.05, 10


class _Run(Thread):
    """A check in a thread of its own, which can be left behind if it will not end."""

    def __init__(self, work: Callable[[Progress], Verdict]) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.verdict: Verdict | None = None
        self.last_progress = time.monotonic()

    def run(self) -> None:
        try:
            self.verdict = self._work(self._progress)
        except OutOfTime:
            pass
        except BaseException as error:
            self.verdict = Verdict.crashed(described(error))

    def _progress(self, share: float) -> None:
        self.last_progress = time.monotonic()

    def interrupt(self) -> None:
        if self.ident and self.is_alive():
            thread, error = ctypes.c_ulong(self.ident), ctypes.py_object(OutOfTime)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)


def watched(work: Callable[[Progress], Verdict], patience: float = STALL_SECONDS) -> Verdict:
    """Raises `OutOfTime` inside `work` whenever it has reported no progress for too long.

    Code that waits for a lock, or that catches every exception, does not notice. It is abandoned.
    """
    run, deadline, ignored = _Run(work), time.monotonic() + TOTAL_SECONDS, 0
    with captured():  # This gives the console back even if the thread never does.
        run.start()
        try:
            while run.is_alive() and ignored < _INTERRUPTIONS:
                overdue = time.monotonic() > min(run.last_progress + patience, deadline)
                ignored = ignored + 1 if overdue else 0
                if overdue:
                    run.interrupt()
                run.join(_TICK_SECONDS)
        finally:
            run.interrupt()  # After Ctrl-C, it must not go on in the background.
    if run.verdict is None:
        return Verdict.timed_out(TOTAL_SECONDS if time.monotonic() > deadline else patience)
    return run.verdict


def watched_check(function: Function) -> Verdict:
    name = getattr(function, "__name__", "function").replace("<lambda>", "function")
    if not callable(function):
        return Verdict.unchecked("no-function")
    if not (entry := entry_for(function, name)):
        return Verdict("unchecked", (adapter_advice(function, name),), function=name)
    return watched(lambda beat: judge(Subject(entry, beat, linecache.getline)), STALL_SECONDS)
