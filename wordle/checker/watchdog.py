"""Time limits for code that runs in this process. The page has no threads, and does not use it."""

import ctypes
import linecache
import threading
import time
from collections.abc import Callable

from wordle.checker.console import OutOfTime
from wordle.checker.entries import Function, adapter_advice, entry_for
from wordle.checker.judge import judge
from wordle.checker.subject import Progress, Subject
from wordle.checker.verdict import Verdict

STALL_SECONDS = 4.0  # For one statement of a file, or a thousand calls.
TOTAL_SECONDS = 60.0


def watched(run: Callable[[Progress], Verdict], patience: float = STALL_SECONDS) -> Verdict:
    """Raises `OutOfTime` inside `run` whenever it has reported no progress for too long."""
    thread, done = ctypes.c_ulong(threading.get_ident()), threading.Event()
    started = latest = time.monotonic()

    def beat(_: float) -> None:
        nonlocal latest
        latest = time.monotonic()

    def watch() -> None:
        while not done.wait(0.1):
            now = time.monotonic()
            if now - latest > patience or now - started > TOTAL_SECONDS:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(OutOfTime))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return run(beat)
    except OutOfTime:
        return Verdict.timed_out(round(time.monotonic() - started))
    finally:
        done.set()
        watcher.join()


def watched_check(function: Function) -> Verdict:
    name = getattr(function, "__name__", "function").replace("<lambda>", "function")
    if not callable(function):
        return Verdict.unchecked("no-function")
    if not (entry := entry_for(function, name)):
        return Verdict("unchecked", (adapter_advice(function, name),), function=name)
    return watched(lambda beat: judge(Subject(entry, beat, linecache.getline)))
