"""Counts, for every guess at once, how many groups it would split some answers into."""

from collections.abc import Iterator, Sequence

from wordle.solver.index import WordIndex
from wordle.solver.wordset import WordSet, members


class SplitCounts:
    """A binary counter for each guess, held as one set for each binary digit."""

    def __init__(self, index: WordIndex, guesses: WordSet) -> None:
        self._apart, self._guesses = index.apart, guesses
        self._answers: list[int] = []
        self._digits: list[WordSet] = []

    def add_answer(self, answer: int) -> None:
        """It opens a new group for those guesses that tell it from every earlier answer."""
        new, apart = self._guesses, self._apart
        for earlier in self._answers:
            new &= apart(earlier, answer)
        self._answers.append(answer)
        self.add_point(new)

    def add_point(self, guesses: WordSet) -> None:
        carry, digits = guesses & self._guesses, self._digits
        for at, digit in enumerate(digits):
            digits[at], carry = digit ^ carry, digit & carry
            if not carry:
                return
        digits.append(carry)

    def levels(self) -> Iterator[tuple[int, WordSet]]:
        """Each count and the guesses that reach it, from the highest down."""
        left = self._guesses
        while left:
            count, best = 0, left
            for digit in reversed(self._digits):
                narrowed = best & digit
                count, best = 2 * count + bool(narrowed), narrowed or best
            yield count, best
            left ^= best

    def best_first(self) -> Iterator[tuple[int, int]]:
        return ((count, guess) for count, level in self.levels() for guess in members(level))


def even_sample(items: Sequence[int], most: int) -> Sequence[int]:
    """An evenly spaced sample."""
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]
