"""Traps: sets of likely words that differ in one place. They are how hard mode is lost.

BATCH, CATCH, HATCH, LATCH, MATCH, PATCH and WATCH are a trap. A player who has found the other four
letters must keep them, and so can try only one of the words on each turn. A safe guess tells such
words apart before that happens.
"""

from collections import defaultdict
from collections.abc import Iterable

from wordle.solver.candidates import Candidates, Group
from wordle.solver.work import Work

type Trap = frozenset[int]  # The candidates in it.

# Once a trap has closed, there are usually turns left to try this many of its words.
TRIES = 3
# Following traps takes longer with each of these, and several times as long for each turn.
_MOST_CANDIDATES, _MOST_TRAPPED, _MOST_TURNS = 3000, 150, 5


def traps_among(candidates: Candidates) -> Work[list[Trap]]:
    likely, traps = candidates.likely(candidates.all), list[Trap]()
    words = list(map(candidates.tiles, likely))
    for place in range(candidates.engine.lexicon.length):
        yield 0
        alike = defaultdict(list)
        for candidate, tiles in zip(likely, words, strict=True):
            alike[tiles[:place], tiles[place + 1 :]].append(candidate)
        traps += [frozenset(group) for group in alike.values() if len(group) > TRIES]
    return traps


def traps_to_follow(candidates: Candidates, turns: int) -> Work[tuple[Trap, ...]]:
    """All the traps, or none if a player would wait too long for them to be followed to the end."""
    if len(candidates) > _MOST_CANDIDATES or turns > _MOST_TURNS:
        return ()
    traps = yield from traps_among(candidates)
    return tuple(traps) if sum(map(len, traps)) <= _MOST_TRAPPED else ()


def holds_trap(group: Group, traps: Iterable[Trap]) -> bool:
    """Whether `group` has more words of one trap than can usually be tried."""
    return len(group) > TRIES and any(len(trap.intersection(group)) > TRIES for trap in traps)
