"""Picks the guesses at a node that are worth playing out."""

from math import sumprod
from typing import NamedTuple

from wordle.solver.tree.bounds import NEVER, bound_by_score
from wordle.solver.tree.nodes import GameTree, Node

# Scoring all guesses takes every pair of answers, so a larger node is scored on a sample this big.
MOST_COUNTED = 250
# The scores only screen the guesses. This many are then measured for each one that is wanted, and
# some more if the scores came from a sample.
_MEASURED_EACH, _MORE_IF_SAMPLED = 3, 60


class Choice(NamedTuple):
    """A guess that has been measured on all of a node's answers. The most promising sorts first."""

    bound: int  # No plan that begins with it has a lower total.
    lumpiness: int  # The sum of the squares of its groups' sizes, which is least if they are even.
    guess: int


class Choices(NamedTuple):
    """The most promising guesses, best first, and a total that no other guess can beat."""

    ranked: list[Choice]
    bound_on_others: int


def best_choices(tree: GameTree, node: Node, width: int, limit: int, stop_at: int) -> Choices:
    """Enough guesses to choose `width` from, or fewer if the tree's work reaches `stop_at`."""
    size, sampled = len(node.answers), len(node.answers) > MOST_COUNTED
    wanted = _MEASURED_EACH * width + (_MORE_IF_SAMPLED if sampled else 0)
    choices: list[Choice] = []
    for score, guess in tree.scores(node, MOST_COUNTED).best_first():
        if score < 2:  # This guess and all later ones can neither win nor tell any answers apart.
            break
        bound = 0 if sampled else bound_by_score(size, score)  # A sample proves nothing.
        if bound >= limit or len(choices) == wanted or tree.work >= stop_at:
            return Choices(sorted(choices), bound)
        choices.append(_measured(tree, node, guess))
        if choices[-1].lumpiness == size:  # It tells all answers apart, so it meets its bound.
            return Choices(sorted(choices), bound)
    return Choices(sorted(choices), 0 if sampled else NEVER)


def _measured(tree: GameTree, node: Node, guess: int) -> Choice:
    sizes = tree.group_sizes(node, guess)
    score = len(sizes) + (guess in node.answers)
    return Choice(bound_by_score(len(node.answers), score), int(sumprod(sizes, sizes)), guess)
