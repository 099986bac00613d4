"""Keeps a reader's code away from the real console, and ends it if it runs away."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

MAX_WRITES, MAX_PRINTED, MAX_STEPS = 10_000, 1_000_000, 3_000_000


class Flood(BaseException):
    """One call printed too much. Like `OutOfTime`, it passes through `except Exception`."""


class OutOfTime(BaseException):
    """Raised inside code that has run for too long."""


class Printed(io.TextIOBase):
    """Holds what one call prints."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.parts: list[str] = []

    def isatty(self) -> bool:
        """Colour libraries leave the colours out unless they write to a terminal."""
        return True

    def write(self, text: str) -> int:
        self.parts.append(text)
        if len(self.parts) > MAX_WRITES or len(text) > MAX_PRINTED:
            raise Flood
        return len(text)

    def take(self) -> str:
        text = "".join(self.parts)
        self.parts.clear()
        return text


class _Ignored(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


# There is only one, because code can keep `sys.stdout` when it loads and use it later.
PRINTED = Printed()


@contextmanager
def captured() -> Iterator[None]:
    """Inside this, `input()` fails at once and `print` goes to `PRINTED`."""
    before, nested = (sys.stdin, sys.stdout, sys.stderr), sys.stdout is PRINTED
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), PRINTED, _Ignored()
    PRINTED.take()
    try:
        yield
    finally:
        # An abandoned thread may get here long after the console was given back.
        if not nested:
            sys.stdin, sys.stdout, sys.stderr = before


@contextmanager
def few_steps() -> Iterator[None]:
    """Ends an endless loop where there are no threads. It is slow, so it suits only a few calls."""
    steps, before = 0, sys.gettrace()

    def count(frame: FrameType, *_: object) -> Any:
        nonlocal steps
        # One line can hold any amount of work, so instructions are counted.
        frame.f_trace_opcodes = True
        if (steps := steps + 1) > MAX_STEPS:
            raise OutOfTime
        return count

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)
