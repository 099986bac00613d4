"""Totals that no strategy can beat. They let the search drop a guess without playing it out.

A *total* is the number of guesses in the games of all of a node's answers together.
"""

from wordle.solver.splits import SplitCounts
from wordle.solver.tree.nodes import Node
from wordle.solver.wordset import set_of

NEVER = 10**12  # The total of a node whose answers cannot all be found in the turns left.


def bound_by_size(answers: int, turns: int | None) -> int:
    """One answer may be hit at once, and the rest take two guesses. It is exact up to two answers.

    >>> bound_by_size(2, turns=6), bound_by_size(2, turns=1) == NEVER
    (3, True)
    """
    return NEVER if turns is not None and turns < min(answers, 2) else 2 * answers - 1


def bound_by_score(answers: int, score: int) -> int:
    """The least total after a guess with this score, as `GameTree.scores` gives it.

    Start from three guesses for each answer. One answer in each group may be hit on the second
    turn, which saves a guess, and a win on the first turn saves one more. A guess that tells four
    answers apart scores 4, or 5 if it is one of them:

    >>> bound_by_score(4, 4), bound_by_score(4, 5)
    (8, 7)
    """
    return 3 * answers - score


def bound_by_branching(size: int, turns: int | None, by_answer: int, by_other: int) -> int:
    """The least total if no guess can leave more than so many groups, here or further on.

    `by_answer` is the most groups that a guess can leave if it could also win, and `by_other` the
    most if it could not. Among BILL, FILL, HILL and MILL a guess leaves one group, so they take
    1 + 2 + 3 + 4 guesses:

    >>> bound_by_branching(4, None, by_answer=1, by_other=0)
    10
    """
    total = turn = most_found = 0
    while most_found < size:
        if turn == turns:
            return NEVER
        total += size - most_found  # Each answer that has not been found takes another guess.
        most_found = max(1 + by_answer * most_found, by_other * most_found)
        turn += 1
    return total


def bound_by_scores(node: Node, scores: SplitCounts) -> int:
    """The best of the bounds above, given the scores of all guesses on all of a node's answers."""
    answers, size = set_of(node.answers), len(node.answers)
    answer_score, _ = scores.highest(answers)
    other_score, _ = scores.highest(scores.guesses & ~answers)
    # Two points of an answer's score are for its win, which leaves no group to solve.
    branching = bound_by_branching(size, node.turns, answer_score - 2, other_score)
    return max(branching, bound_by_score(size, max(answer_score, other_score)))
