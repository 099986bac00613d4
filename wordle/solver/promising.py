"""Picks, from thousands of guesses, the few whose cost is worth working out.

Two kinds of guess are promising: the likeliest candidates, which may win at once, and the words
that split a sample of the candidates into the most groups.
"""

from collections.abc import Sequence
from itertools import islice

from wordle.solver.candidates import Candidates, Group
from wordle.solver.splits import SplitCounts
from wordle.solver.wordset import WordSet, set_of
from wordle.solver.work import Work, part

_FOLLOW_UPS = 4
_FOLLOW_UP_SAMPLE = 24


def likeliest_guesses(candidates: Candidates, allowed: WordSet, count: int) -> list[int]:
    """The engine's numbers for the likeliest candidates that are in `allowed`."""
    return list(islice((n for n in candidates.numbers if allowed & set_of([n])), count))


def shortlist(candidates: Candidates, allowed: WordSet, size: int, sampled: int) -> Work[list[int]]:
    """The engine's numbers for about `size` guesses to play now, judged on `sampled` candidates."""
    chosen = likeliest_guesses(candidates, allowed, size // 4)
    counts = SplitCounts(candidates.engine.index, allowed)
    likely, unlikely = candidates.sample(candidates.all, sampled)
    yield from _count_groups(counts, candidates, likely)
    _favour_possible_wins(counts, candidates, likely)
    chosen += _best_splitters(counts, size // 2 if unlikely else size)
    if unlikely:
        yield from _count_groups(counts, candidates, unlikely)
        chosen += _best_splitters(counts, size // 2)
    return list(dict.fromkeys(chosen))


def shared_shortlist(
    boards: Sequence[Candidates], allowed: WordSet, size: int, sampled: int
) -> Work[list[int]]:
    """The engine's numbers for about `size` guesses that go to several boards at once.

    Most are candidates, since a guess that solves a board costs nothing extra. A board has more
    of those places when it has fewer words left, and so a better chance of being solved.
    """
    counts = SplitCounts(boards[0].engine.index, allowed)
    for done, board in enumerate(boards):
        likely, unlikely = board.sample(board.all, sampled)
        counts.begin_board()
        counting = _count_groups(counts, board, (*likely, *unlikely))
        yield from part(counting, done / len(boards), (done + 1) / len(boards))
    chosen: list[int] = []
    for rank, board in enumerate(sorted(boards, key=len), 2):
        likely_words = set_of(board.numbers[each] for each in board.likely(board.all))
        chosen += likeliest_guesses(board, allowed, 1)
        chosen += (n for _, n in islice(counts.best_first(likely_words), size // (2 * rank)))
    return list(dict.fromkeys(chosen + _best_splitters(counts, size // 2, len(boards))))


def follow_ups(candidates: Candidates, group: Group, allowed: WordSet) -> list[int]:
    """The engine's numbers for a few guesses, for a later turn on which `group` is left."""
    counts = SplitCounts(candidates.engine.index, allowed)
    likely, unlikely = candidates.sample(group, _FOLLOW_UP_SAMPLE)
    room = max(0, _FOLLOW_UP_SAMPLE // 2 - len(likely))
    for candidate in (*likely, *unlikely[:room]):
        counts.add_answer(candidates.numbers[candidate])
    _favour_possible_wins(counts, candidates, likely)
    likeliest = (candidates.numbers[candidate] for candidate in group[:2])
    return list(dict.fromkeys([*_best_splitters(counts, _FOLLOW_UPS), *likeliest]))


def _count_groups(counts: SplitCounts, candidates: Candidates, sample: Group) -> Work[None]:
    for done, candidate in enumerate(sample):
        counts.add_answer(candidates.numbers[candidate])
        yield done / len(sample)


def _favour_possible_wins(counts: SplitCounts, candidates: Candidates, likely: Group) -> None:
    """A fair chance of winning at once is worth as much as one more group."""
    counts.add_point(set_of(candidates.numbers[candidate] for candidate in likely))


def _best_splitters(counts: SplitCounts, most: int, boards: int = 1) -> list[int]:
    """A guess that keeps each board's words in one group, and cannot win, is of no use."""
    return [number for groups, number in islice(counts.best_first(), most) if groups > boards]
