"""What the search has learnt about each node, kept within a fixed amount of memory."""

from collections.abc import Mapping
from typing import NamedTuple

from wordle.solver.terms import Pattern
from wordle.solver.tree.bounds import NEVER
from wordle.solver.tree.nodes import Node

_MOST_BYTES = 80_000_000


class TreePlan(NamedTuple):
    """A way to find every answer of a node."""

    total: int
    guess: int
    # The plan after each pattern. A group of one or two answers has none: they are guessed in turn.
    then: Mapping[Pattern, TreePlan]


class NodeNote:
    """What is known about one node."""

    __slots__ = ("bound", "floor", "plan", "width")

    def __init__(self, bound: int) -> None:
        self.bound = bound  # No strategy at all has a lower total.
        self.width, self.floor = 0, bound  # A search of this width found no lower total.
        self.plan: TreePlan | None = None  # The best one so far.

    @property
    def total(self) -> int:
        return self.plan.total if self.plan else NEVER

    def floor_at(self, width: int) -> int:
        """A search of this width will find no lower total."""
        return self.floor if width == self.width else self.bound


class Notebook:
    """A note for each node. Any note can be dropped, since it can be worked out again."""

    def __init__(self) -> None:
        self._notes: dict[Node, NodeNote] = {}
        self._bytes = 0

    def get(self, node: Node) -> NodeNote | None:
        return self._notes.get(node)

    def add(self, node: Node, bound: int) -> NodeNote:
        if self._bytes > _MOST_BYTES:
            self._drop_smallest()
        note = self._notes[node] = NodeNote(bound)
        self._bytes += _bytes_for(node)
        return note

    def _drop_smallest(self) -> None:
        """Frees half of the memory. The nodes with the fewest answers are the quickest to redo."""
        nodes = sorted(self._notes, key=lambda node: len(node.answers), reverse=True)
        while self._bytes > _MOST_BYTES // 2:
            del self._notes[node := nodes.pop()]
            self._bytes -= _bytes_for(node)


def _bytes_for(node: Node) -> int:
    return 800 + 8 * len(node.answers)
