"""What a guess is expected to cost on several boards.

Each answer has to be typed once, whatever happens. So games differ only in their *misses*: the
guesses that solve no board. A guess is priced by the misses to be expected, in three parts.

    This turn     The chance that the guess solves no board.
    Next turn     A share of the chance that the safest word on any board is then wrong.
    Later         A share of the uncertainty that is left on all the boards.

A closer look counts mainly the uncertainty that the boards' own answers will not clear up.

Say that one board has BAT or CAT left, and another has BOG or COG. BAT misses half of the time, and
its B settles both boards, so it costs 0.5. BCD settles both too, but always misses, so it costs 1.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.rule.rules import Mode
from wordle.solver.candidates import Candidates
from wordle.solver.estimate import LOSS
from wordle.solver.work import Work

# These shares were fitted to four-board games on the English list.
_MISSES_PER_RISK = 0.4
_MISSES_PER_BIT = 0.6  # For each bit of entropy on the average board.
_CLOSE_MISSES_PER_BIT, _MISSES_PER_LOOKALIKE_BIT = 0.25, 0.45  # These replace it in a closer look.


class Outcome(NamedTuple):
    """What a guess can do to one board."""

    solved: float  # The chance that it solves the board.
    entropy: float  # The bits of uncertainty left, on average.
    # A group's risk is the chance that its likeliest word is wrong. This is each risk's chance.
    risks: dict[float, float]


def cost(
    guess: Word, boards: Sequence[Candidates], spare_turns: int, lookalike_bits: float | None = None
) -> Work[float]:
    """The misses expected, with a penalty for a loss. The game can afford `spare_turns` misses.

    A closer look is given the entropy that `Lookalikes` finds, added up over the boards.
    """
    outcomes = []
    for board in boards:
        yield 0
        outcomes.append(_outcome(guess, board))
    now = prod(1 - outcome.solved for outcome in outcomes)
    still_unsolved = max(1, sum(1 - outcome.solved for outcome in outcomes))
    bits = sum(outcome.entropy for outcome in outcomes) / still_unsolved
    if lookalike_bits is None:
        later = _MISSES_PER_BIT * bits
    else:
        later = _CLOSE_MISSES_PER_BIT * bits + _MISSES_PER_LOOKALIKE_BIT * lookalike_bits
    afterwards = _MISSES_PER_RISK * _least_risk(outcomes) + later
    return now + afterwards + LOSS[Mode.NORMAL] * _chance_of_loss(now, afterwards, spare_turns)


def _outcome(guess: Word, board: Candidates) -> Outcome:
    total = solved = sum(board.weights)
    entropy, risks = 0.0, defaultdict[float, float](float)
    for group in board.groups_left(guess, board.all):
        weight, bits = board.weight_and_entropy(group)
        solved -= weight
        entropy += bits * weight / total
        risks[1 - board.weights[group[0]] / weight] += weight / total
    return Outcome(solved / total, entropy, risks)


def _least_risk(outcomes: Sequence[Outcome]) -> float:
    """The lowest risk among the boards still unsolved, on average.

    It takes the risks from the lowest up. Each counts when no board has come out with a lower one.
    """
    risks = sorted(
        (risk, board, chance)
        for board, outcome in enumerate(outcomes)
        for risk, chance in outcome.risks.items()
    )
    average, none_lower = 0.0, [1.0] * len(outcomes)
    for risk, board, chance in risks:
        average += risk * chance * prod(none_lower[:board]) * prod(none_lower[board + 1 :])
        none_lower[board] -= chance
    return average


def _chance_of_loss(now: float, afterwards: float, spare_turns: int) -> float:
    """With two or more turns to spare, the quickest play is also about the safest."""
    again = afterwards / (1 + afterwards)
    if spare_turns < 1:
        return now + (1 - now) * again
    return now * again if spare_turns == 1 else 0
