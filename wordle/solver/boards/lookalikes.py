"""How much of a board the other boards' answers will leave unsettled.

Those answers have to be played anyway, so their colours are free. They nearly always tell BRICK
from FLOWN, and seldom BATCH from WATCH. So a guess of our own is best spent on words of that kind.
"""

from collections.abc import Sequence
from itertools import combinations
from math import log2, prod

from wordle.rule.language import Word
from wordle.solver.candidates import Candidates, Group
from wordle.solver.splits import even_sample
from wordle.solver.wordset import set_of

_MOST_COMPARED = 12  # A larger group is judged on a sample of this size.


class Lookalikes:
    """One board's candidates, as the answers of the `others` will colour them."""

    def __init__(self, board: Candidates, others: Sequence[Candidates]) -> None:
        self._board = board
        likely = ([other.numbers[each] for each in other.likely(other.all)] for other in others)
        self._others = [(set_of(numbers), len(numbers)) for numbers in likely]
        self._chances: dict[tuple[int, int], float] = {}

    def entropy_after(self, guess: Word) -> float:
        """The bits of uncertainty that `guess` and the others' answers leave, on average."""
        board = self._board
        groups = [group for group in board.groups_left(guess, board.all) if len(group) > 1]
        total = sum(board.weight(group) * self._entropy(group) for group in groups)
        return total / sum(board.weights)

    def _entropy(self, group: Group) -> float:
        sample, weights = even_sample(group, _MOST_COMPARED), self._board.weights
        rivals = dict.fromkeys(sample, 0.0)  # The weight of the words that each stays mixed with.
        for one, other in combinations(sample, 2):
            chance = self._chance_alike(one, other) * len(group) / len(sample)
            rivals[one] += chance * weights[other]
            rivals[other] += chance * weights[one]
        bits = sum(weights[each] * log2(1 + rivals[each] / weights[each]) for each in sample)
        return bits / self._board.weight(sample)

    def _chance_alike(self, one: int, other: int) -> float:
        """The chance that no other board's answer tells these two candidates apart."""
        if (one, other) not in self._chances:
            numbers = self._board.numbers
            apart = self._board.engine.index.apart(numbers[one], numbers[other])
            self._chances[one, other] = prod(
                1 - (apart & words).bit_count() / count for words, count in self._others
            )
        return self._chances[one, other]
