"""Ranks the guesses open to a player. Effort is bounded by work, never by the clock."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from wordle.rule.scoring import Row
from wordle.solver.engine import Engine
from wordle.solver.estimate import CHUNK, Estimator, price
from wordle.solver.patterns import PatternTable
from wordle.solver.splits import SplitCounts
from wordle.solver.terms import split
from wordle.solver.wordset import WordSet, members, set_of
from wordle.solver.work import Work, part

SUGGESTIONS = 8
_SCREENED, _SHORTLIST, _SHORTLIST_PAIRS = 64, 60, 60_000
_FEWEST_STUDIED, _STUDIED_PAIRS = 3, 3200  # Looking ahead costs more the more words are left.
# With at most this many words left, look this many turns ahead.
_LOOKAHEAD = ((60, 3), (300, 2), (1000, 1))


class Suggestion(NamedTuple):
    word: str
    expected_left: float  # words that will still fit; a win leaves none
    worst_case: int
    chance: float  # of being the answer


def position_after(engine: Engine, rows: Sequence[Row], mode: str = "normal") -> Work["Position"]:
    candidates, table = list(members(engine.fitting(rows))), PatternTable(engine.lexicon.length)
    for start in range(0, len(candidates), CHUNK):
        yield start / len(candidates)
        table.extend(engine.index.words[n] for n in candidates[start : start + CHUNK])
    yield 1
    estimator = Estimator(engine, candidates, table, mode)
    yield 1
    return Position(engine, estimator, engine.allowed(rows, mode), len(rows) + 1)


class Position:
    def __init__(self, engine: Engine, estimator: Estimator, allowed: WordSet, turn: int) -> None:
        self._engine, self.estimator, self._allowed, self._turn = engine, estimator, allowed, turn
        self.everyone = range(len(estimator.candidates))
        self._weight = sum(estimator.weights)
        self._depth = next((depth for most, depth in _LOOKAHEAD if len(self.everyone) <= most), 0)

    def suggestions(self) -> Work[list[Suggestion]]:
        """Best first."""
        found = []
        for word in (yield from self.best_words()):
            found.append((yield from part(self._suggestion(word), 1, 1)))
        return found

    def best_words(self, effort: int = 1) -> Work[Sequence[str]]:
        if self._turn == 1 and self._engine.lexicon.openers:
            return self._engine.lexicon.openers
        shortlist = yield from part(self._shortlist(effort), 0, 0.2)
        finalists = yield from part(self._ranked(shortlist, 0), 0.2, 0.5)
        depth = self._depth if effort == 1 else _LOOKAHEAD[0][1]
        studied = SUGGESTIONS * effort
        if effort == 1:
            studied = min(studied, max(_FEWEST_STUDIED, _STUDIED_PAIRS // len(self.everyone)))
        ranked = yield from part(self._ranked(finalists[:studied], depth), 0.5, 1)
        return [*ranked, *finalists[studied:]][:SUGGESTIONS]

    def cost(self, word: str, *, depth: int | None = None, delay: int = 0) -> Work[float]:
        """The guesses expected from here if `word` is played, now or after `delay` idle turns."""
        guess, turn = split(word, self._engine.lexicon.length), self._turn + delay
        depth = self._depth if depth is None else depth
        yield from self.estimator.table.prepare(guess)
        cost = yield from self.estimator.cost(guess, self.everyone, self._allowed, turn, depth)
        return cost / self._weight + sum(map(price, range(self._turn, turn)))

    def _ranked(self, words: Sequence[str], depth: int) -> Work[list[str]]:
        costs = {}
        for done, word in enumerate(words):
            yield (at := done / len(words))
            costs[word] = yield from part(self.cost(word, depth=depth), at, at)
        return sorted(costs, key=lambda word: round(costs[word], 9))

    def _shortlist(self, effort: int) -> Work[list[str]]:
        """The likeliest words, and the guesses that split a sample the most ways."""
        candidates = self.estimator.candidates
        size = effort * max(SUGGESTIONS, min(_SHORTLIST, _SHORTLIST_PAIRS // len(candidates)))
        chosen = list(islice((n for n in candidates if self._allowed >> n & 1), size // 4))
        counts = SplitCounts(self._engine.index, self._allowed)
        likely, unlikely = self.estimator.sample(self.everyone, _SCREENED * effort)
        for sample in filter(None, (likely, unlikely)):
            for done, place in enumerate(sample):
                counts.add_answer(candidates[place])
                yield done / len(sample)
            if sample is likely:
                counts.add_point(set_of(candidates[place] for place in likely))
            best = islice(counts.best_first(), size // 2 if unlikely else size)
            # A guess that cannot win must at least tell two words apart.
            chosen += [guess for count, guess in best if count > 1]
        return [self._engine.words[n] for n in dict.fromkeys(chosen)]

    def _suggestion(self, word: str) -> Work[Suggestion]:
        guess = split(word, self._engine.lexicon.length)
        yield from self.estimator.table.prepare(guess)
        groups = self.estimator.misses(guess, self.everyone)
        yield 0
        weights = [self.estimator.weight(group) for group in groups]
        left = sum(weight * len(group) for weight, group in zip(weights, groups, strict=True))
        worst, chance = max(map(len, groups), default=0), 1 - sum(weights) / self._weight
        return Suggestion(word, left / self._weight, worst, chance)
