"""Branch and bound, over ever more of each position's best guesses."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle.rule.letters import tiles
from wordle.rule.scoring import Row, match
from wordle.solver.index import build_index
from wordle.solver.patterns import PatternTable, grouped
from wordle.solver.splits import SplitCounts, even_sample
from wordle.solver.terms import split
from wordle.solver.wordset import WordSet, set_of
from wordle.solver.work import finish

Answers = tuple[int, ...]
Position = tuple[Answers, WordSet, int]  # with the guesses allowed, and the turns left
Progress = Callable[[int, float], object]  # a pass's width, and how far it has come

NEVER = 10**9
# Counting groups exactly takes every pair of answers, so larger positions are sampled.
MOST_COUNTED = 250


class Strategy(NamedTuple):
    games: dict[str, list[str]]  # each answer's guesses, the answer last
    optimal: bool  # proved: no guess was passed over but by a sound bound

    @property
    def total(self) -> int:
        return sum(map(len, self.games.values()))


class Option(NamedTuple):
    bound: int
    lumpiness: int
    guess: int
    groups: list[Answers]


class Search:
    def __init__(self, words: Sequence[str], answer_count: int, hard: bool) -> None:
        length = len(tiles(words[0]))
        self.work = 0
        self._words, self._hard, self._answers = words, hard, tuple(range(answer_count))
        self._index = index = finish(build_index([split(word, length) for word in words], length))
        table = PatternTable(length, index.words[:answer_count])
        self._row = lru_cache(30_000_000 // answer_count)(lambda n: table.patterns(index.words[n]))
        self._allowed = lru_cache(20_000)(index.allowed_after)
        self._bounds: dict[Position, int] = {}  # these hold whatever the width

    def widen(
        self, opener: int | None, turns: int, budget: float, progress: Progress
    ) -> Strategy | None:
        root, best, width = (self._answers, self._index.all, turns), None, 1
        while True:
            self._begin_pass(width)
            self._search(root, best.total if best else NEVER, opener, progress)
            if root in self._best:
                best = Strategy(dict(self._games(root, [])), optimal=False)
            if not self._cut_short or self.work > budget:
                return best and best._replace(optimal=not self._cut_short)
            width *= 4

    def _begin_pass(self, width: int) -> None:
        self._width, self._cut_short = width, False
        self._best: dict[Position, tuple[int, int]] = {}  # the total, and the guess
        self._floors: dict[Position, int] = {}

    def _total(self, position: Position, limit: int) -> int:
        """The guesses that its answers need between them, or at least `limit`."""
        if position in self._best:
            return self._best[position][0]
        floor = self._floor(position)
        return floor if floor >= limit or len(position[0]) < 3 else self._search(position, limit)

    def _floor(self, position: Position) -> int:
        """n answers take 3n − k guesses or more, if the best guess scores k."""
        answers, _, turns = position
        if turns < min(len(answers), 2):
            return NEVER
        if not 2 < len(answers) <= MOST_COUNTED:
            return self._floors.get(position, 2 * len(answers) - 1)
        if position not in self._bounds:
            score, _ = next(self._scores(position).levels())
            hopeless = turns == 2 and score < len(answers)
            self._bounds[position] = NEVER if hopeless else 3 * len(answers) - score
        return self._floors.get(position) or self._bounds[position]

    def _scores(self, position: Position) -> SplitCounts:
        """A guess scores one for each group it makes, and one more if it could win."""
        answers = even_sample(position[0], MOST_COUNTED)
        counts = SplitCounts(self._index, position[1])
        for answer in answers:
            counts.add_answer(answer)
        counts.add_point(set_of(answers))
        self.work += len(answers) ** 2 * (1 + len(self._words) // 20_000)
        return counts

    def _search(
        self,
        position: Position,
        limit: int,
        opener: int | None = None,
        report: Progress | None = None,
    ) -> int:
        options, unseen = self._options(position, limit, opener)
        for number, option in enumerate(options):
            if option.bound >= limit:
                break
            total = option.bound
            for done, total in self._totals(position, option, limit):  # noqa: B007
                if report:
                    report(self._width, (number + done) / len(options))
            if total < limit:
                limit = total
                self._best[position] = total, option.guess
        self._cut_short |= unseen < limit
        self._floors[position] = limit
        return limit

    def _options(
        self, position: Position, limit: int, opener: int | None
    ) -> tuple[list[Option], int]:
        """The guesses to try, and a bound on all of the others."""
        answers = position[0]
        if opener is not None:
            return [self._option(answers, opener)], NEVER
        sampled = len(answers) > MOST_COUNTED
        options: dict[object, Option] = {}
        unseen = 0 if sampled else NEVER
        for seen, (score, guess) in enumerate(self._scores(position).best_first()):
            bound = 0 if sampled else 3 * len(answers) - score
            if bound >= limit or score < 2:
                break
            if seen >= 3 * self._width + 60 * sampled:
                unseen = bound
                break
            option = self._option(answers, guess)
            # Guesses that split alike are alike, unless they set different hard-mode demands.
            options.setdefault(guess if self._hard else tuple(option.groups), option)
            if len(option.groups) >= len(answers) - (guess in answers) and not sampled:
                break  # It tells every answer apart, and no later guess has a lower bound.
        ranked = sorted(options.values())
        return ranked[: self._width], min([unseen, *(o.bound for o in ranked[self._width :])])

    def _option(self, answers: Answers, guess: int) -> Option:
        self.work += 20 + len(answers)
        groups = [tuple(g) for g in grouped(answers, self._row(guess)).values() if g != [guess]]
        bound = len(answers) + sum(2 * len(group) - 1 for group in groups)
        return Option(bound, sum(len(group) ** 2 for group in groups), guess, groups)

    def _totals(
        self, position: Position, option: Option, limit: int
    ) -> Iterator[tuple[float, int]]:
        """A rising bound on the option's total. It ends exact, or at `limit` or over."""
        total, open_groups = option.bound, []
        for group in sorted(option.groups, key=len, reverse=True):
            if len(group) > 2 or position[2] <= 2:
                after = self._after(position, option.guess, group)
                open_groups.append((after, floor := self._floor(after)))
                total += floor - (2 * len(group) - 1)
                if total >= limit:
                    break
        yield 0, total
        for number, (after, floor) in enumerate(open_groups, 1):
            if total >= limit:
                return
            total += self._total(after, limit - total + floor) - floor
            yield number / len(open_groups), total

    def _after(self, position: Position, guess: int, group: Answers) -> Position:
        _, allowed, turns = position
        if self._hard:
            word, answer = self._index.words[guess], self._index.words[group[0]]
            allowed &= self._allowed(Row(word, match(word, answer)[0]))  # type: ignore[arg-type]
        return group, allowed, turns - (turns < NEVER)

    def _games(self, position: Position, played: list[str]) -> Iterator[tuple[str, list[str]]]:
        answers = position[0]
        guess = self._best[position][1] if position in self._best else answers[0]
        played = [*played, self._words[guess]]
        if guess in answers:
            yield played[-1], played
        for group in self._option(answers, guess).groups:
            yield from self._games(self._after(position, guess, group), played)
