"""The game as a tree. A guess splits a node's answers into groups, and each group is a new node."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle.rule.language import Tile, Tiles
from wordle.rule.rules import demands
from wordle.rule.scoring import match
from wordle.solver.index import build_index
from wordle.solver.patterns import build_table, grouped
from wordle.solver.splits import SplitCounts, even_sample
from wordle.solver.terms import Pattern, marks_of, pattern_of
from wordle.solver.wordset import set_of, sets_within, steps_per_operation
from wordle.solver.work import finish

type Answers = tuple[int, ...]  # Word numbers, lowest first.

_PATTERN_CACHE_BYTES = 6_000_000


class Revealed(NamedTuple):
    """What hard mode demands of the next guess, in a form that can be a key."""

    greens: tuple[tuple[int, Tile], ...] = ()
    copies: tuple[tuple[Tile, int], ...] = ()


class Node(NamedTuple):
    """A point in a game. Equal nodes have the same best strategy, however they were reached."""

    answers: Answers  # Those that still fit.
    turns: int | None  # Those that are left, or None if there is no limit.
    revealed: Revealed = Revealed()

    @property
    def turns_after_a_guess(self) -> int | None:
        return None if self.turns is None else self.turns - 1


class TreeMove(NamedTuple):
    """A guess at a node."""

    guess: int
    groups: dict[Pattern, list[int]]  # The answers left after each pattern, except a win.


class GameTree:
    """Works out the moves from any node, and keeps count of the work that this takes.

    The first `answer_count` words are the answers. Work is counted in steps of about 100 ns. The
    count follows from the lists alone, so a search that stops by it ends alike on any machine.
    """

    def __init__(self, words: Sequence[Tiles], answer_count: int, hard: bool) -> None:
        self.answers, self.word_count = tuple(range(answer_count)), len(words)
        self._words, self._length, self._hard = words, len(words[0]), hard
        self._index = finish(build_index(words, self._length))
        self._table = finish(build_table(words[:answer_count], self._length))
        self._steps = 0
        self._operation_steps = steps_per_operation(len(words))
        self._pair_steps = 20 + 7 * self._length  # To score one guess against one answer.
        self._bulk_steps = 50 + self._table.size * self._length**2 // 1000
        self._in_bulk = lru_cache(_PATTERN_CACHE_BYTES // (self._table.size + 200))(self._score_all)
        self._scores = lru_cache(sets_within(10, len(words)) // 10)(self._count_groups)
        self._revealed = lru_cache(20_000)(self._revealed_by)

    @property
    def work(self) -> int:
        """The steps taken so far."""
        index_steps = self._index.operations * self._operation_steps
        return self._steps + self._table.steps + index_steps

    def scores(self, node: Node, sample_size: int) -> SplitCounts:
        """Each allowed guess scores one for each group it makes, and one more if it could win.

        Counting takes every pair of answers, so only a sample of a larger node is counted.
        """
        self._steps += 30 * self._operation_steps
        return self._scores(tuple(even_sample(node.answers, sample_size)), node.revealed)

    def group_sizes(self, node: Node, guess: int) -> list[int]:
        """The sizes of the groups that the guess makes. A win is a group of one."""
        self._steps += 70 + len(node.answers) * 2 // 3
        patterns = self._patterns(node.answers, guess)
        return list(Counter(map(patterns.__getitem__, node.answers)).values())

    def move(self, node: Node, guess: int) -> TreeMove:
        groups = grouped(node.answers, self._patterns(node.answers, guess))
        groups.pop(3**self._length - 1, None)  # All green is the largest pattern.
        self._steps += 120 + len(node.answers) + 10 * len(groups)
        return TreeMove(guess, groups)

    def effect(self, move: TreeMove) -> int:
        """It is the same for moves that split alike, unless hard mode makes the guess matter."""
        return move.guess if self._hard else hash(tuple(map(tuple, move.groups.values())))

    def child(self, node: Node, move: TreeMove, pattern: Pattern) -> Node:
        """The node that is reached when the move gets this pattern."""
        group = move.groups[pattern]
        self._steps += 60 + len(group) // 4
        # A legal guess keeps all that was revealed before it, so only the last row matters.
        revealed = self._revealed(move.guess, pattern) if self._hard else node.revealed
        return Node(tuple(group), node.turns_after_a_guess, revealed)

    def _count_groups(self, answers: Answers, revealed: Revealed) -> SplitCounts:
        counts = SplitCounts(self._index, self._index.meeting(*revealed))
        for answer in answers:
            counts.add_answer(answer)
        counts.add_point(set_of(answers))
        pairs = len(answers) * (len(answers) - 1) // 2
        self._steps += (pairs + 6 * len(answers)) * self._operation_steps
        return counts

    def _patterns(self, answers: Answers, guess: int) -> Sequence[Pattern] | Mapping[int, Pattern]:
        """By answer number. A few answers of a long list are quicker to score one by one."""
        steps = len(answers) * self._pair_steps
        if steps > self._bulk_steps:
            return self._in_bulk(guess)
        self._steps += steps
        tiles = self._words[guess]
        return {answer: pattern_of(match(tiles, self._words[answer])[0]) for answer in answers}

    def _score_all(self, guess: int) -> Sequence[Pattern]:
        self._steps += 50 + self._table.size * (self._length + 5) // 200
        return self._table.patterns(self._words[guess])

    def _revealed_by(self, guess: int, pattern: Pattern) -> Revealed:
        self._steps += 60 + 12 * self._length
        greens, copies = demands(self._words[guess], marks_of(pattern, self._length))
        return Revealed(tuple(greens.items()), tuple(sorted(copies.items())))
