"""The words that could still be the answer, and the groups into which a guess would split them.

Say that BAT, CAT, COT and FAT are left. They are candidates 0 to 3. The guess BAT wins for 0, is
coloured 022 by both CAT and FAT, and 002 by COT. So it can leave the group [1, 3] or the group [2].
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import log2

from wordle.rule.language import Tiles, Word
from wordle.rule.scoring import CORRECT, match
from wordle.solver.engine import Engine
from wordle.solver.patterns import PatternTable, build_table, grouped
from wordle.solver.splits import even_sample
from wordle.solver.terms import pattern_of
from wordle.solver.wordset import WordSet, members
from wordle.solver.work import Work

type Group = Sequence[int]  # Some of the candidates, likeliest first.

_CACHED_PATTERNS = 5_000_000
# Scoring a guess against every candidate at once is about this many times as fast for each word.
_BULK_SPEED_UP = 300
# A word is unlikely if the likeliest in its group has more than this many times its weight.
_UNLIKELY = 10


def candidates_among(engine: Engine, fits: WordSet) -> Work[Candidates]:
    numbers, words = list(members(fits)), engine.index.words
    table = yield from build_table([words[number] for number in numbers], engine.lexicon.length)
    yield 1
    return Candidates(engine, numbers, table)


class Candidates:
    """They are numbered afresh from 0. `numbers` gives the engine's number for each."""

    def __init__(self, engine: Engine, numbers: list[int], table: PatternTable) -> None:
        self.engine, self.numbers = engine, numbers
        self.all: Group = range(len(numbers))
        self.weights = [engine.weights[number] for number in numbers]
        self._table = table
        self._patterns = lru_cache(_CACHED_PATTERNS // len(numbers) + 1)(table.patterns)
        self._weighted_logs = [weight * log2(weight) for weight in self.weights]
        self._win = pattern_of([CORRECT] * engine.lexicon.length)

    def __len__(self) -> int:
        return len(self.numbers)

    def word(self, candidate: int) -> Word:
        return self.engine.word(self.numbers[candidate])

    def tiles(self, candidate: int) -> Tiles:
        return self.engine.index.words[self.numbers[candidate]]

    def weight(self, group: Group) -> int:
        return sum(map(self.weights.__getitem__, group))

    def weight_and_entropy(self, group: Group) -> tuple[int, float]:
        """Entropy is uncertainty in bits: 1 for two equally likely words, and 2 for four."""
        weight, logs = 0, 0.0
        for candidate in group:
            weight += self.weights[candidate]
            logs += self._weighted_logs[candidate]
        return weight, log2(weight) - logs / weight

    def prepare(self, guess: Word) -> Work[None]:
        """Does the slow part of a guess's first `groups_left`, with pauses."""
        return self._table.prepare(guess.tiles)

    def groups_left(self, guess: Word, group: Group) -> list[list[int]]:
        """The groups that `guess` can leave of `group`. A win leaves none."""
        if len(group) * _BULK_SPEED_UP < len(self.numbers):
            few = {each: pattern_of(match(guess.tiles, self.tiles(each))[0]) for each in group}
            groups = grouped(group, few)
        else:
            groups = grouped(group, self._patterns(guess.tiles))
        groups.pop(self._win, None)
        return list(groups.values())

    def likely(self, group: Group) -> Group:
        """The group without its unlikely words."""
        least = self.weights[group[0]] / _UNLIKELY
        return group[: bisect_left(group, True, key=lambda each: self.weights[each] < least)]

    def sample(self, group: Group, most: int) -> tuple[Group, Group]:
        """An even sample of the group's likely words, and unlikely ones to fill any room left."""
        likely = self.likely(group)
        return even_sample(likely, most), group[len(likely) : most]
