"""Counts, for every guess at once, how many groups it would split some answers into."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import repeat
from operator import and_

from wordle.solver.index import WordIndex
from wordle.solver.wordset import WordSet, members


class SplitCounts:
    """A count for each of some guesses. The more groups a guess makes, the better it tends to be.

    The counts are written in binary and stored by digit: the first set holds the guesses whose
    count is odd, the second those whose twos digit is 1, and so on. So adding one to thousands
    of counts takes a few operations on sets.

    BCD tells BAT, CAT and DAT apart. Each of those three leaves the other two in one group:

    >>> from wordle.solver.index import build_index
    >>> from wordle.solver.work import finish
    >>> index = finish(build_index(["bat", "cat", "dat", "bcd"], 3))
    >>> counts = SplitCounts(index, index.all)
    >>> for answer in range(3):
    ...     counts.add_answer(answer)
    >>> [(count, index.words[guess]) for count, guess in counts.best_first()]
    [(3, 'bcd'), (2, 'bat'), (2, 'cat'), (2, 'dat')]
    """

    def __init__(self, index: WordIndex, guesses: WordSet) -> None:
        self._apart, self.guesses = index.apart, guesses
        self._answers: list[int] = []
        self._digits: list[WordSet] = []

    def add_answer(self, answer: int) -> None:
        """The answer makes a new group for each guess that tells it from every earlier answer."""
        apart_from_each = map(self._apart, self._answers, repeat(answer))
        self.add_point(reduce(and_, apart_from_each, self.guesses))
        self._answers.append(answer)

    def begin_board(self) -> None:
        """Later answers belong to another board, whose groups add to the same counts."""
        self._answers = []

    def add_point(self, guesses: WordSet) -> None:
        """Adds one to the count of each of these guesses, carrying as on paper."""
        carry, digits = guesses & self.guesses, self._digits
        for at, digit in enumerate(digits):
            digits[at], carry = digit ^ carry, digit & carry
            if not carry:
                return
        digits.append(carry)

    def highest(self, among: WordSet) -> tuple[int, WordSet]:
        """The highest count among these guesses, and those of them that have it."""
        count, leaders = 0, among
        for digit in reversed(self._digits):
            count *= 2
            if ahead := leaders & digit:
                count, leaders = count + 1, ahead
        return count, leaders

    def best_first(self, among: WordSet | None = None) -> Iterator[tuple[int, int]]:
        """Each guess's count and number, from the highest count down."""
        left = self.guesses if among is None else self.guesses & among
        while left:
            count, leaders = self.highest(left)
            yield from ((count, guess) for guess in members(leaders))
            left ^= leaders


def even_sample(items: Sequence[int], most: int) -> Sequence[int]:
    """At most `most` of the items, evenly spaced."""
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]
