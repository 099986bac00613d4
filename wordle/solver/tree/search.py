"""Looks for the plan with the fewest guesses in total, by branch and bound.

A *pass* tries only the few most promising guesses at each node: that number is its *width*. It
drops a guess as soon as a bound shows that it cannot beat the best plan so far. Each pass is four
times as wide as the last, and starts from the plans that are known. If a pass leaves out no guess
that might have done better, its plan is proved optimal.

Say that the best plan for ten answers has a total of 24, and the next guess leaves groups of 5, 3
and 2. The guess itself counts 10, and the groups need at least 9, 5 and 3 more. That makes 27, so
the guess is dropped with no search of its groups.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordle.solver.terms import Pattern
from wordle.solver.tree.bounds import NEVER, bound_by_scores, bound_by_size
from wordle.solver.tree.choices import MOST_COUNTED, best_choices
from wordle.solver.tree.nodes import GameTree, Node, TreeMove
from wordle.solver.tree.notebook import NodeNote, Notebook, TreePlan

type Progress = Callable[[int, float], object]  # It is given a pass's width and the fraction done.

# The search calls itself for each turn, so it follows no game further than this.
_DEEPEST = 100


class Budget(NamedTuple):
    """Amounts of work, in the steps that `GameTree.work` counts."""

    to_widen: int  # Once this much is done, no wider pass begins.
    to_stop: int  # Once this much is done, even a pass that has begun is cut off.

    def times(self, effort: int) -> Budget:
        return Budget(self.to_widen * effort, self.to_stop * effort)


class Branch(NamedTuple):
    """One of the groups that a move leaves."""

    pattern: Pattern
    child: Node
    note: NodeNote
    floor: int  # What the group counts for in the move's total, until it has been searched.


class Search:
    """One search from `root`. If there is an `opener`, it is the only guess tried there."""

    def __init__(
        self, tree: GameTree, root: Node, opener: int | None, budget: Budget, progress: Progress
    ) -> None:
        self._tree, self.root, self.opener, self._progress = tree, root, opener, progress
        self._widen_until, self._stop_at = tree.work + budget.to_widen, tree.work + budget.to_stop
        self._notebook = Notebook()
        self.plan: TreePlan | None = (
            None  # The best way found to win every game in the root's turns.
        )
        self._width, self._first_moves_done = 1, 0
        self.proved = False  # Whether this pass has so far left out no guess that might do better.

    def run(self) -> None:
        """Makes ever wider passes, until one is a proof or the budget is spent."""
        # This note stays out of the notebook, because its plan may be tied to the opener.
        note = NodeNote(self._bound(self.root))
        while True:
            self.proved = True
            self._improve(self.root, note, NEVER, depth=0)
            spent = self._tree.work >= self._widen_until
            if self.proved or spent or self._width >= self._tree.word_count:
                self.plan = note.plan
                return
            self._width *= 4

    def cut_off_in_first_pass(self) -> bool:
        return self._width == 1 and self._out_of_work()

    def known_plan(self, node: Node) -> TreePlan | None:
        note = self._notebook.get(node)
        return note.plan if note else None

    def _out_of_work(self) -> bool:
        return self._tree.work >= self._stop_at

    def _note(self, node: Node) -> NodeNote:
        return self._notebook.get(node) or self._notebook.add(node, self._bound(node))

    def _bound(self, node: Node) -> int:
        bound = bound_by_size(len(node.answers), node.turns)
        if bound == NEVER or len(node.answers) > MOST_COUNTED or self._out_of_work():
            return bound
        return bound_by_scores(node, self._tree.scores(node, MOST_COUNTED))

    def _improve(self, node: Node, note: NodeNote, limit: int, depth: int) -> None:
        """Notes the best plan that this pass can find, if its total is below `limit`."""
        if note.floor_at(self._width) >= min(limit, note.total):
            return
        for number, move in enumerate(self._moves(node, note, limit, depth)):
            if depth == 0:
                self._first_moves_done = number
            note.plan = self._plan(node, move, min(limit, note.total), depth) or note.plan
        note.width, note.floor = self._width, min(limit, note.total)

    def _moves(self, node: Node, note: NodeNote, limit: int, depth: int) -> Iterator[TreeMove]:
        """The moves that this pass tries. It clears `proved` if it leaves out a hopeful one."""
        if depth > _DEEPEST or self._out_of_work():
            self.proved = False
            return
        if depth == 0 and self.opener is not None:
            yield self._tree.move(node, self.opener)
            return
        choices = best_choices(self._tree, node, self._width, min(limit, note.total), self._stop_at)
        tried: set[int] = set()
        for choice in choices.ranked:
            if max(choice.bound, note.bound) >= min(limit, note.total):
                break
            if len(tried) == self._width or self._out_of_work():
                self.proved = False
                break
            move = self._tree.move(node, choice.guess)
            if (effect := self._tree.effect(move)) not in tried:
                tried.add(effect)
                yield move
        if max(choices.bound_on_others, note.bound) < min(limit, note.total):
            self.proved = False

    def _plan(self, node: Node, move: TreeMove, limit: int, depth: int) -> TreePlan | None:
        """The best plan that begins with this move, if its total is below `limit`.

        The total starts as low as it could be, and rises as each group's real total comes in.
        """
        total, branches = self._branches(node, move, limit)
        then = {}
        for pattern, child, note, floor in branches:
            if total >= limit:
                break
            # The group may use whatever the floors of the other groups leave of the limit.
            self._improve(child, note, limit - (total - floor), depth + 1)
            total += note.total - floor
            if note.plan:
                then[pattern] = note.plan
            if depth == 0:
                self._report(len(then) / len(branches))
        return TreePlan(total, move.guess, then) if total < limit else None

    def _branches(self, node: Node, move: TreeMove, limit: int) -> tuple[int, list[Branch]]:
        """The least total of the move, and the groups that need a search, largest first."""
        groups, turns = move.groups, node.turns_after_a_guess
        total = len(node.answers) + sum(bound_by_size(len(g), turns) for g in groups.values())
        branches = []
        for pattern in sorted(groups, key=lambda pattern: -len(groups[pattern])):
            if total >= limit or len(groups[pattern]) <= 2:
                break
            note = self._note(child := self._tree.child(node, move, pattern))
            branches.append(Branch(pattern, child, note, floor := note.floor_at(self._width)))
            total += floor - bound_by_size(len(child.answers), turns)
        return total, branches

    def _report(self, done: float) -> None:
        first_moves = self._width if self.opener is None else 1
        self._progress(self._width, (self._first_moves_done + done) / first_moves)
