"""Bulk scoring: one guess against many answers, in a few additions of big integers."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import add

from wordle.rule.language import Tile, Tiles
from wordle.solver.terms import Pattern, Places, letter_places, term
from wordle.solver.work import Work

_CACHE_BYTES = 20_000_000


class PatternTable:
    """Gives the pattern of a guess against each of a list of answers.

    A pattern is a sum of one term for each letter of the guess. The table works out a letter's
    term for every answer, and packs these side by side into one big integer, a *lane* of bytes
    for each answer. Adding such integers adds all of their lanes at once. A lane can hold the
    largest pattern, so nothing carries over into the next one.

                      CAT  TAB  DOG
        A in place 0    1    1    0
        C in place 1    3    0    0
        T in place 2   18    9    0

    >>> list(PatternTable(3, ["cat", "tab", "dog"]).patterns("act"))
    [22, 10, 0]
    """

    def __init__(self, length: int, answers: Iterable[Tiles] = ()) -> None:
        self.steps = 0  # The work that it has done to fill its cache, in steps of about 100 ns.
        self._lane = next(code for code in "BHI" if 3**length <= 256 ** array(code).itemsize)
        self._count = 0
        # For each letter: the numbers of the answers that hold it, and its places in each of them.
        self._holders: defaultdict[Tile, list[int]] = defaultdict(list)
        self._places: defaultdict[Tile, array[int]] = defaultdict(lambda: array("H"))
        self.extend(answers)

    def extend(self, answers: Iterable[Tiles]) -> None:
        holders, places = self._holders, self._places
        for answer in answers:
            for letter, in_answer in letter_places(answer).items():
                holders[letter].append(self._count)
                places[letter].append(in_answer)
            self._count += 1
        self.size = self._count * array(self._lane).itemsize  # The bytes in one packed integer.
        # An `lru_cache` of a method would keep a used table in memory until garbage collection.
        self._terms: dict[tuple[Tile, Places], int] = {}
        self._sorted: dict[Tile, dict[Places, list[int]]] = {}

    def prepare(self, guess: Tiles) -> Work[None]:
        """Does the slow part of `patterns` in advance, with a pause after each letter."""
        for letter_at in letter_places(guess).items():
            if letter_at not in self._terms:
                self._remember(*letter_at)
                yield 0

    def patterns(self, guess: Tiles) -> Sequence[Pattern]:
        """The pattern of `guess` against each answer, in order."""
        letters, known = letter_places(guess).items(), self._terms
        try:
            total: int = reduce(add, map(known.__getitem__, letters))
        except KeyError:
            total = sum(known[each] if each in known else self._remember(*each) for each in letters)
        packed = total.to_bytes(self.size, sys.byteorder)
        return packed if self._lane == "B" else array(self._lane, packed)

    def _remember(self, letter: Tile, in_guess: Places) -> int:
        """Works out a letter's packed terms. If the cache is full, they replace the oldest."""
        if len(self._terms) * (self.size + 200) > _CACHE_BYTES:
            del self._terms[next(iter(self._terms))]
        return self._terms.setdefault((letter, in_guess), self._packed_terms(letter, in_guess))

    def _packed_terms(self, letter: Tile, in_guess: Places) -> int:
        """The term of one guessed letter for every answer, each in its lane."""
        lanes = array(self._lane, bytes(self.size))
        # Answers with the same greens and as many copies get the same term, so one is scored.
        scored: dict[tuple[Places, int], Pattern] = {}
        for in_answer, holders in self._holders_by_places(letter).items():
            kind = in_answer & in_guess, in_answer.bit_count()
            value = scored[kind] = scored.get(kind) or term(in_guess, in_answer)
            for holder in holders:
                lanes[holder] = value
        self.steps += 30 + 2 * len(self._holders[letter]) + 50 * len(scored) + self.size // 60
        return int.from_bytes(lanes, sys.byteorder)

    def _holders_by_places(self, letter: Tile) -> Mapping[Places, Sequence[int]]:
        """Sorting every letter's holders in advance would take much memory in a large alphabet."""
        if letter not in self._sorted:
            by_places = self._sorted[letter] = defaultdict(list)
            for holder, places in zip(self._holders[letter], self._places[letter], strict=True):
                by_places[places].append(holder)
        return self._sorted[letter]


def grouped(
    members: Iterable[int], patterns: Sequence[Pattern] | Mapping[int, Pattern]
) -> dict[Pattern, list[int]]:
    """Sorts the answers numbered `members` into groups that a guess colours alike."""
    groups: defaultdict[Pattern, list[int]] = defaultdict(list)
    for member in members:
        groups[patterns[member]].append(member)
    return groups
