"""Long work is a generator that yields its progress, so that the page can pause or drop it.

>>> def slow_sum(numbers):
...     total = 0
...     for done, number in enumerate(numbers):
...         yield done / len(numbers)
...         total += number
...     return total
>>> finish(slow_sum([3, 4]), print)
0.0
0.5
7
"""

from collections.abc import Callable, Generator

# It yields the fraction done, and returns the result.
type Work[Result] = Generator[float, None, Result]

WORDS_BETWEEN_PAUSES = 3000


def finish[Result](
    work: Work[Result], progress: Callable[[float], object] = lambda _: None
) -> Result:
    """Runs `work` to its end without a pause."""
    while True:
        try:
            progress(next(work))
        except StopIteration as done:
            result: Result = done.value
            return result


def part[Result](work: Work[Result], start: float, end: float) -> Work[Result]:
    """`work` as one step of a larger job, whose progress it moves from `start` to `end`."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield start + (end - start) * fraction


def without_progress[Result](work: Work[Result], at: float) -> Work[Result]:
    """`work` as a short step of a larger job, whose progress stays at `at` meanwhile."""
    return part(work, at, at)
