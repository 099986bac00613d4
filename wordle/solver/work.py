"""Long work is a generator that yields its progress, so that the page can pause or drop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[float, None, Result]  # yields the fraction done


def finish(work: Work[Result], progress: Callable[[float], object] = float) -> Result:
    while True:
        try:
            progress(next(work))
        except StopIteration as done:
            result: Result = done.value
            return result


def part(work: Work[Result], start: float, end: float) -> Work[Result]:
    """`work` as the stretch of a larger job from `start` to `end`."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield start + (end - start) * fraction
