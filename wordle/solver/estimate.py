"""How many more guesses a position is expected to take, with its words weighted by commonness."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import log2

from wordle.rule.letters import Tiles
from wordle.rule.modes import TURNS
from wordle.rule.scoring import Row, match
from wordle.solver.engine import Engine
from wordle.solver.patterns import PatternTable, grouped
from wordle.solver.splits import SplitCounts, even_sample
from wordle.solver.terms import pattern_of
from wordle.solver.wordset import WordSet, set_of
from wordle.solver.work import Work

Group = Sequence[int]  # places in a position's list of candidates, likeliest first

# A guess after the sixth means a lost game, so it counts as this many.
LATE_GUESS = 50
# Past the likeliest word, each bit of uncertainty beyond the first costs about this many guesses.
GUESSES_PER_BIT = 0.14
_FOLLOW_UPS, _FOLLOW_UP_SAMPLE = 4, 24
CHUNK = 3000  # words handled between two pauses
_CACHED_PAIRS = 5_000_000
# A whole row costs about as much as scoring one in this many of its words singly.
_BULK_GAIN = 300


def price(turn: int) -> int:
    return 1 if turn <= TURNS else LATE_GUESS


class Estimator:
    """For one position. A cost is expected guesses times weight, so that costs add up."""

    def __init__(
        self, engine: Engine, candidates: list[int], table: PatternTable, mode: str
    ) -> None:
        self._index, self.table, self._mode = engine.index, table, mode
        self.candidates, self.weights = candidates, [engine.weights[n] for n in candidates]
        self._information = [weight * log2(weight) for weight in self.weights]
        self._row = lru_cache(_CACHED_PAIRS // len(candidates) + 1)(table.patterns)
        self._costs: dict[tuple[object, ...], float] = {}

    def weight(self, group: Group) -> int:
        return sum(map(self.weights.__getitem__, group))

    def word(self, place: int) -> Tiles:
        return self._index.words[self.candidates[place]]

    def sample(self, group: Group, most: int) -> tuple[Group, Group]:
        """A spread of the group's likely words, and unlikely ones to fill any room left."""
        least = self.weights[group[0]] / 10
        likely = bisect_left(group, True, key=lambda place: self.weights[place] < least)
        return even_sample(group[:likely], most), group[likely:most]

    def misses(self, guess: Tiles, group: Group) -> list[list[int]]:
        """The groups that `guess` can leave, not counting a win."""
        if len(group) * _BULK_GAIN < len(self.candidates):
            few = {place: pattern_of(match(guess, self.word(place))[0]) for place in group}
            groups = grouped(group, few)
        else:
            groups = grouped(group, self._row(guess))
        groups.pop(3 ** len(guess) - 1, None)
        return list(groups.values())

    def cost(
        self, guess: Tiles, group: Group, allowed: WordSet, turn: int, depth: int
    ) -> Work[float]:
        """Of playing `guess` now, and then the best of a few guesses for `depth` more turns."""
        total = float(self.weight(group) * price(turn))
        unpaused = len(group)
        for rest in self.misses(guess, group):
            if (unpaused := unpaused + len(rest)) > CHUNK:
                unpaused = 0
                yield 0
            if len(rest) == 1:
                total += self.weights[rest[0]] * price(turn + 1)
            elif len(rest) == 2 or not depth:
                total += self._rough_cost(rest, turn + 1)
            else:
                left = self._still_allowed(allowed, guess, rest)
                total += yield from self._best_cost(rest, left, turn + 1, depth - 1)
        return total

    def _still_allowed(self, allowed: WordSet, guess: Tiles, rest: Group) -> WordSet:
        if self._mode == "normal":
            return allowed
        narrow = self._index.allowed_after if self._mode == "hard" else self._index.fitting
        return allowed & narrow(Row(guess, match(guess, self.word(rest[0]))[0]))  # type: ignore[arg-type]

    def _best_cost(self, group: Group, allowed: WordSet, turn: int, depth: int) -> Work[float]:
        key = (*group, None, turn, depth, self._mode == "hard" and allowed)
        if key not in self._costs:
            yield 0
            costs = []
            for guess in self._follow_ups(group, allowed):
                costs.append((yield from self.cost(guess, group, allowed, turn, depth)))
            self._costs[key] = min(costs)
        return self._costs[key]

    def _follow_ups(self, group: Group, allowed: WordSet) -> list[Tiles]:
        likeliest = self.word(group[0])
        if len(self.misses(likeliest, group)) == len(group) - 1:
            return [likeliest]
        counts, candidates = SplitCounts(self._index, allowed), self.candidates
        likely, unlikely = self.sample(group, _FOLLOW_UP_SAMPLE)
        for place in (*likely, *unlikely[: max(0, _FOLLOW_UP_SAMPLE // 2 - len(likely))]):
            counts.add_answer(candidates[place])
        counts.add_point(set_of(candidates[place] for place in likely))
        best = [self._index.words[guess] for _, guess in islice(counts.best_first(), _FOLLOW_UPS)]
        return list(dict.fromkeys([likeliest, self.word(group[1]), *best]))

    def _rough_cost(self, group: Group, turn: int) -> float:
        """Exact for two words. For more, judged by their entropy."""
        weight = self.weight(group)
        missed = weight - self.weights[group[0]]
        cost = weight * price(turn) + missed * price(turn + 1)
        if len(group) == 2:
            return cost
        entropy = log2(weight) - sum(map(self._information.__getitem__, group)) / weight
        return cost + missed * max(0.05, GUESSES_PER_BIT * (entropy - 1)) * price(turn + 2)
