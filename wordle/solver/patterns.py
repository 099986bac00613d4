"""Bulk scoring: one guess against many answers, in a few additions of big integers."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import add

from wordle.rule.language import Tile, Tiles
from wordle.solver.placings import Placings, read_placings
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

    >>> from wordle.solver.work import finish
    >>> list(finish(build_table(["cat", "tab", "dog"], 3)).patterns("act"))
    [22, 10, 0]
    """

    def __init__(self, placings: Placings, count: int, length: int) -> None:
        self._placings, self._steps = placings, 0
        self._lane = next(code for code in "BHI" if 3**length <= 256 ** array(code).itemsize)
        self.size = count * array(self._lane).itemsize  # The bytes in one packed integer.
        # An `lru_cache` of a method would keep a used table in memory until garbage collection.
        self._terms: dict[tuple[Tile, Places], int] = {}

    @property
    def steps(self) -> int:
        """The work that it has done to fill its cache, in steps of about 100 ns."""
        return self._steps + self._placings.steps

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
        # Answers with the same greens and as many copies get the same term, so one is scored.
        scored: dict[tuple[Places, int], Pattern] = {}

        def term_for(in_answer: Places) -> Pattern:
            kind = in_answer & in_guess, in_answer.bit_count()
            if kind not in scored:
                scored[kind] = term(in_guess, in_answer)
            return scored[kind]

        lanes = array(self._lane, bytes(self.size))
        self._placings.spread(letter, term_for, lanes)
        self._steps += 30 + 50 * len(scored) + self.size // 60
        return int.from_bytes(lanes, sys.byteorder)


def build_table(answers: Sequence[Tiles], length: int) -> Work[PatternTable]:
    return PatternTable((yield from read_placings(answers, length)), len(answers), length)


def grouped(
    members: Iterable[int], patterns: Sequence[Pattern] | Mapping[int, Pattern]
) -> dict[Pattern, list[int]]:
    """Sorts the answers numbered `members` into groups that a guess colours alike."""
    groups: defaultdict[Pattern, list[int]] = defaultdict(list)
    for member in members:
        groups[patterns[member]].append(member)
    return groups
