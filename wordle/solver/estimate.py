"""What a guess is expected to cost: the guesses still to be made, and a penalty for a loss.

Say that BAT, CAT and FAT are left, equally likely, and that BCF tells them apart but cannot win.

    Turns left   Cost of BAT                         Cost of BCF
    3            (1 + 2 + 3) / 3                     2
    2            (1 + 2 + (2 + loss)) / 3            2
    1            1 + loss * 2 / 3                    1 + loss

So BCF is the safe guess with two turns left, and useless with one.

Inside this module a cost is multiplied by the weight of its group. The costs of the groups that a
guess can leave then simply add up.
"""

from math import inf
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.rule.rules import Mode
from wordle.rule.scoring import Row, match
from wordle.solver.candidates import Candidates, Group
from wordle.solver.promising import follow_ups
from wordle.solver.traps import Trap, holds_trap
from wordle.solver.wordset import WordSet
from wordle.solver.work import WORDS_BETWEEN_PAUSES, Work

# Every lost game costs this many guesses, however many more it would have needed. The price
# is higher in the modes with traps, where it takes more to make a safe guess beat a quick one.
LOSS = {Mode.NORMAL: 50, Mode.HARD: 100, Mode.STRICT: 100}
# After the likeliest word has missed, each bit of entropy beyond the first adds about this chance
# that the next guess misses too.
_MISSES_PER_BIT, _FEWEST_MISSES = 0.14, 0.05
# A group is not searched if all its words are this many times rarer than the likeliest candidate.
_NEGLIGIBLE = 100


class Outlook(NamedTuple):
    """What lies ahead of a player who is about to guess."""

    allowed: WordSet  # The guesses to choose from.
    turns: int  # The turns left, counting this one.
    depth: int  # For how many turns after this one guesses are tried out, and not just estimated.
    traps: tuple[Trap, ...] = ()  # A group that holds one of these is searched at any depth.


class Estimator:
    """Prices guesses for one set of candidates, and remembers the groups that it has searched."""

    def __init__(self, candidates: Candidates, mode: Mode) -> None:
        self._candidates, self._weights, self._mode = candidates, candidates.weights, mode
        self._loss = LOSS[mode]
        self._best_costs: dict[tuple[tuple[int, ...], Outlook], float] = {}

    def cost(self, guess: Word, group: Group, outlook: Outlook, limit: float = inf) -> Work[float]:
        """The cost of playing `guess`, and playing well afterwards.

        It begins with the least that each group left could cost, and then searches those groups
        one by one. So it can stop early, as soon as the total is known to reach `limit`.
        """
        total, to_search = yield from self._first_estimate(guess, group, outlook)
        for least, rest in sorted(to_search, reverse=True):
            if total >= limit:
                break
            total += (yield from self._best_cost(rest, self._after(guess, rest, outlook))) - least
        return total

    def _first_estimate(
        self, guess: Word, group: Group, outlook: Outlook
    ) -> Work[tuple[float, list[tuple[int, Group]]]]:
        """The cost before any search, and the groups to search with the least that each costs."""
        total, turns = float(self._candidates.weight(group)), outlook.turns - 1
        to_search: list[tuple[int, Group]] = []
        since_pause = len(group)
        for rest in self._candidates.groups_left(guess, group):
            if (since_pause := since_pause + len(rest)) > WORDS_BETWEEN_PAUSES:
                since_pause = 0
                yield 0
            if len(rest) == 1:  # This is `least_cost` without a call, for the commonest case.
                total += self._weights[rest[0]] * (1 if turns else self._loss)
            elif len(rest) == 2 or turns <= 1:
                total += self.least_cost(rest, turns)
            elif self._worth_a_search(rest, outlook):
                total += (least := self.least_cost(rest, turns))
                to_search.append((least, rest))
            else:
                total += self._rough_cost(rest, turns)
        return total, to_search

    def _worth_a_search(self, group: Group, outlook: Outlook) -> bool:
        if outlook.depth:
            return self._weights[group[0]] * _NEGLIGIBLE >= self._weights[0]
        return bool(outlook.traps) and holds_trap(group, outlook.traps)

    def _after(self, guess: Word, rest: Group, outlook: Outlook) -> Outlook:
        """The outlook on the next turn, if `guess` leaves `rest`."""
        allowed = outlook.allowed
        if self._mode is not Mode.NORMAL:
            marks, _ = match(guess.tiles, self._candidates.tiles(rest[0]))
            allowed &= self._candidates.engine.legal_after(Row(guess, marks), self._mode)
        traps = tuple(trap for trap in outlook.traps if holds_trap(rest, [trap]))
        return Outlook(allowed, outlook.turns - 1, max(0, outlook.depth - 1), traps)

    def _best_cost(self, group: Group, outlook: Outlook) -> Work[float]:
        """The cost of the best of a few promising guesses. Each group is searched only once."""
        key = tuple(group), outlook
        if key not in self._best_costs:
            yield 0
            self._best_costs[key] = yield from self._search(group, outlook)
        return self._best_costs[key]

    def _search(self, group: Group, outlook: Outlook) -> Work[float]:
        """Tries the likeliest word first. If nothing could beat it, no shortlist is needed."""
        # At best, a guess wins at once if it is the answer, and next turn for all the other words.
        two_turns_each = 2 * self._candidates.weight(group)
        best_of_others = two_turns_each - self._weights[group[1]]
        likeliest = self._candidates.word(group[0])
        best = yield from self.cost(likeliest, group, outlook, limit=best_of_others + 1)
        if best > best_of_others:
            best = inf
            weights = {self._candidates.numbers[each]: self._weights[each] for each in group}
            for number in follow_ups(self._candidates, group, outlook.allowed):
                if two_turns_each - weights.get(number, 0) < best:
                    guess = self._candidates.engine.word(number)
                    best = min(best, (yield from self.cost(guess, group, outlook, limit=best)))
        return best

    def least_cost(self, group: Group, turns: int) -> int:
        """The cost if the likeliest word is tried, and a miss always reveals the answer.

        No play does better. It is exact for two words, and with fewer than two turns left.
        """
        weight = self._candidates.weight(group)
        if not turns:
            return weight * self._loss
        missed = weight - self._weights[group[0]]
        return weight + missed * (1 if turns > 1 else self._loss)

    def _rough_cost(self, group: Group, turns: int) -> float:
        """An estimate with no search, for three or more words and at least two turns."""
        weight, entropy = self._candidates.weight_and_entropy(group)
        missed = weight - self._weights[group[0]]
        missed_twice = missed * max(_FEWEST_MISSES, _MISSES_PER_BIT * (entropy - 1))
        if turns == 2:
            return weight + missed + min(missed_twice, missed) * self._loss
        return weight + missed + missed_twice
