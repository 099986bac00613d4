"""Bulk scoring: one guess against many answers, in a few additions of big integers."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from wordle.rule.letters import Tile, Tiles
from wordle.solver.terms import Pattern, Places, shape, term
from wordle.solver.work import Work


class PatternTable:
    """Each answer has a lane of a big integer, wide enough that adding terms never carries."""

    def __init__(self, length: int, answers: Iterable[Tiles] = ()) -> None:
        self._lane = next(code for code in "BHI" if 3**length <= 256 ** array(code).itemsize)
        self._holders: defaultdict[Tile, defaultdict[Places, list[int]]]
        self._holders = defaultdict(lambda: defaultdict(list))
        self._terms: dict[tuple[Tile, Places], int] = {}
        self._count = self._bytes = 0
        self.extend(answers)

    def extend(self, answers: Iterable[Tiles]) -> None:
        for answer in answers:
            for letter, places in shape(answer).items():
                self._holders[letter][places].append(self._count)
            self._count += 1
        self._bytes = self._count * array(self._lane).itemsize
        self._terms.clear()

    def prepare(self, guess: Tiles) -> Work[None]:
        """Does the slow part of a first `patterns`, a letter at a time."""
        for key in shape(guess).items():
            if key not in self._terms:
                self._terms[key] = self._packed_terms(*key)
                yield 0

    def patterns(self, guess: Tiles) -> Sequence[Pattern]:
        """The pattern of `guess` against each answer, in order."""
        total = 0
        for key in shape(guess).items():
            try:
                total += self._terms[key]
            except KeyError:
                total += self._terms.setdefault(key, self._packed_terms(*key))
        packed = total.to_bytes(self._bytes, sys.byteorder)
        return packed if self._lane == "B" else array(self._lane, packed)

    def _packed_terms(self, letter: Tile, in_guess: Places) -> int:
        lanes = array(self._lane, bytes(self._bytes))
        for in_answer, holders in self._holders[letter].items():
            value = term(in_guess, in_answer)
            for holder in holders:
                lanes[holder] = value
        return int.from_bytes(lanes, sys.byteorder)


def grouped(
    members: Iterable[int], patterns: Sequence[Pattern] | Mapping[int, Pattern]
) -> dict[Pattern, list[int]]:
    """The answers numbered `members`, by their pattern in a row."""
    groups: defaultdict[Pattern, list[int]] = defaultdict(list)
    for member in members:
        groups[patterns[member]].append(member)
    return groups
