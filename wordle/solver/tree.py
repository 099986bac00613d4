"""A whole strategy for given lists."""

from collections.abc import Sequence

from wordle.errors import FileError
from wordle.rule.modes import TURNS
from wordle.solver.search import NEVER, Progress, Search, Strategy

MAX_ANSWERS = 30_000
# A wider pass begins only while less work than this is done: about a second's worth.
WORK_TO_WIDEN = 800_000
# Hard mode's good guesses rank lower, and an open first move is one more choice to make.
HARD_FACTOR, OPEN_FACTOR = 12, 8


def check_size(answers: Sequence[str]) -> None:
    if len(answers) > MAX_ANSWERS:
        raise FileError(f"A tree takes at most {MAX_ANSWERS:,} answers, not {len(answers):,}.")


def build_tree(
    answers: Sequence[str],
    guesses: Sequence[str],
    *,
    opener: str | None = None,
    hard: bool = False,
    effort: float = 1,
    progress: Progress = lambda width, done: None,
) -> Strategy:
    """The fewest guesses in total that it can find, with every game within six if it can."""
    check_size(answers)
    words = list(dict.fromkeys([*answers, *guesses, *filter(None, [opener])]))
    search = Search(words, len(set(answers)), hard)
    first = words.index(opener) if opener else None
    budget = effort * WORK_TO_WIDEN * (HARD_FACTOR if hard else 1 if opener else OPEN_FACTOR)
    found = search.widen(first, TURNS, budget, progress)
    found = found or search.widen(first, NEVER, search.work + budget, progress)
    assert found, "With no limit on turns, there is always a strategy."
    return found
