"""One moment of a game, and the best guesses there.

Guesses are ranked in three steps: a shortlist, a rough cost for each, and a look ahead for the best
few. Effort is bounded by counting work, never by the clock, so the same rows always give the same
ranking.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import Row
from wordle.solver.candidates import Candidates, candidates_among
from wordle.solver.engine import Engine
from wordle.solver.estimate import Estimator, Outlook
from wordle.solver.promising import likeliest_guesses, shortlist
from wordle.solver.traps import Trap, traps_to_follow
from wordle.solver.work import Work, part, without_progress

SUGGESTIONS = 8
_SAMPLED = 64
# Each step takes fewer guesses when more words are left. These bound guesses times words.
_SHORTLIST_PAIRS, _LONGEST_SHORTLIST = 60_000, 60
_STUDIED_PAIRS, _FEWEST_STUDIED = 3200, 3
# With at most this many words left, look this many turns ahead.
_LOOK_AHEAD = {60: 3, 300: 2, 1000: 1}
_TRAPPED_WORD_EFFORT = 8  # A word in a trap takes as long to study as this many others.


class Suggestion(NamedTuple):
    """A guess, and what it would do."""

    word: Word
    expected_left: float  # How many words will still fit, on average. A win leaves none.
    worst_case: int  # The most that can be left.
    chance: float  # The chance that this word is the answer.


def suggestion_among(candidates: Candidates, guess: Word) -> Work[Suggestion]:
    yield from candidates.prepare(guess)
    groups, total = candidates.groups_left(guess, candidates.all), sum(candidates.weights)
    yield 0
    sizes, weights = list(map(len, groups)), list(map(candidates.weight, groups))
    left = sum(size * weight for size, weight in zip(sizes, weights, strict=True))
    return Suggestion(guess, left / total, max(sizes, default=0), (total - sum(weights)) / total)


def cheapest_first(
    guesses: Sequence[Word], cost: Callable[[Word], Work[float]]
) -> Work[list[Word]]:
    """Equal guesses keep their order."""
    costs = {}
    for done, guess in enumerate(guesses):
        yield (progress := done / len(guesses))
        costs[guess] = yield from without_progress(cost(guess), progress)
    # Rounding stops the order of additions from deciding between equal guesses.
    return sorted(costs, key=lambda guess: round(costs[guess], 9))


def position_after(
    engine: Engine, rows: Sequence[Row], rules: Rules, *, common: bool = False
) -> Work[Position]:
    """With `common`, it suggests only common words."""
    candidates = yield from candidates_among(engine, engine.fitting(rows))
    yield 1
    if rules.mode is Mode.NORMAL:
        return Position(candidates, rows, rules, common=common)
    traps = yield from without_progress(traps_to_follow(candidates, rules.turns - len(rows)), 1)
    return Position(candidates, rows, rules, traps, common=common)


class Position:
    """The candidates after some rows, the guesses that may be suggested, and the turns left."""

    def __init__(
        self,
        candidates: Candidates,
        rows: Sequence[Row],
        rules: Rules,
        traps: tuple[Trap, ...] = (),
        *,
        common: bool = False,
    ) -> None:
        self.candidates, self._engine = candidates, candidates.engine
        # Some games allow more rows than ours. Any one of those rows may be the last.
        self._turns = max(1, rules.turns - len(rows))
        self._allowed = self._engine.suggestible(rows, rules.mode, common=common)
        self._openers = [] if rows else openers(self._engine, rules.mode, common=common)
        self._estimator = Estimator(candidates, rules.mode)
        self._weight = sum(candidates.weights)
        self._full_outlook = Outlook(self._allowed, self._turns, _depth(candidates, traps), traps)

    @property
    def last_guess(self) -> bool:
        return self._turns == 1

    def best_guesses(self) -> Work[list[Word]]:
        """Up to `SUGGESTIONS` guesses, best first."""
        if self.last_guess:
            return (yield from self._likeliest_to_win())
        if self._openers:
            return self._openers
        promising = yield from part(self.promising(self._shortlist_size(), _SAMPLED), 0, 0.2)
        rough = yield from part(self.ranked(promising, self.outlook(0)), 0.2, 0.5)
        count = self._number_to_study()
        studied = yield from part(self.ranked(rough[:count], self._full_outlook), 0.5, 1)
        return studied + rough[count:SUGGESTIONS]

    def outlook(self, depth: int) -> Outlook:
        """A look `depth` turns ahead and no further."""
        return Outlook(self._allowed, self._turns, depth)

    def promising(self, size: int, sampled: int) -> Work[list[Word]]:
        """A shortlist of about `size` guesses, judged on `sampled` candidates."""
        numbers = yield from shortlist(self.candidates, self._allowed, size, sampled)
        return list(map(self._engine.word, numbers))

    def ranked(self, guesses: Sequence[Word], outlook: Outlook) -> Work[list[Word]]:
        return cheapest_first(guesses, lambda guess: self._cost(guess, outlook))

    def cost(self, guess: Word) -> Work[float]:
        """The guesses expected from here if `guess` is played, with the penalty for a loss."""
        return self._cost(guess, self._full_outlook)

    def cost_of_wasted_turn(self, best: Word) -> Work[float]:
        """The cost if this turn tells nothing, and the `best` guess has to wait for the next."""
        turns = self._turns - 1
        if turns <= 1:
            return 1 + self._estimator.least_cost(self.candidates.all, turns) / self._weight
        return 1 + (yield from self._cost(best, self._full_outlook._replace(turns=turns)))

    def suggestion(self, guess: Word) -> Work[Suggestion]:
        return suggestion_among(self.candidates, guess)

    def _cost(self, guess: Word, outlook: Outlook) -> Work[float]:
        yield from self.candidates.prepare(guess)
        total = yield from self._estimator.cost(guess, self.candidates.all, outlook)
        return total / self._weight

    def _shortlist_size(self) -> int:
        return max(SUGGESTIONS, min(_LONGEST_SHORTLIST, _SHORTLIST_PAIRS // len(self.candidates)))

    def _number_to_study(self) -> int:
        trapped = sum(map(len, self._full_outlook.traps))
        effort = len(self.candidates) + trapped * _TRAPPED_WORD_EFFORT
        return min(SUGGESTIONS, max(_FEWEST_STUDIED, _STUDIED_PAIRS // effort))

    def _likeliest_to_win(self) -> Work[list[Word]]:
        """Of equally likely words, the one that tells most comes first, in case a row follows."""
        numbers = likeliest_guesses(self.candidates, self._allowed, self._shortlist_size())
        found = []
        for done, guess in enumerate(map(self._engine.word, numbers)):
            progress = done / len(numbers)
            found.append((yield from without_progress(self.suggestion(guess), progress)))
        found.sort(key=lambda suggestion: (-suggestion.chance, suggestion.expected_left))
        return [suggestion.word for suggestion in found[:SUGGESTIONS]]


def _depth(candidates: Candidates, traps: Sequence[Trap]) -> int:
    depth = next((turns for most, turns in _LOOK_AHEAD.items() if len(candidates) <= most), 0)
    # Following traps takes time, which a shorter look at everything else pays for.
    return max(0, depth - 1) if traps else depth


def openers(engine: Engine, mode: Mode, *, common: bool) -> list[Word]:
    """Any opener is legal in any mode, so the ordinary ones serve a list that has no others."""
    lexicon = engine.lexicon
    keys = lexicon.openers if mode is Mode.NORMAL else (lexicon.hard_openers or lexicon.openers)
    return [lexicon.word(key) for key in keys if not common or key in lexicon.answers]
