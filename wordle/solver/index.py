"""Sets of words as the bits of a big integer, so that one AND asks about every word at once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import compress
from operator import ne, not_, or_

from wordle.rule.letters import Tile, Tiles
from wordle.rule.modes import demands
from wordle.rule.scoring import Row
from wordle.solver.terms import Pattern, Places, shape, term, term_shown
from wordle.solver.wordset import WordSet
from wordle.solver.work import Work

_CACHE_BYTES = 20_000_000


def build_index(words: Sequence[Tiles], length: int) -> Work["WordIndex"]:
    columns = []
    for place in range(length):
        bitmaps: defaultdict[Tile, bytearray] = defaultdict(lambda: bytearray(len(words) // 8 + 1))
        for start in range(0, len(words), 20_000):
            for number, word in enumerate(words[start : start + 20_000], start):
                bitmaps[word[place]][number >> 3] |= 1 << (number & 7)
            yield place / length
        columns.append({tile: int.from_bytes(bits, "little") for tile, bits in bitmaps.items()})
    return WordIndex(words, columns)


class WordIndex:
    def __init__(self, words: Sequence[Tiles], columns: list[dict[Tile, WordSet]]) -> None:
        self.words = words
        self.all: WordSet = (1 << len(words)) - 1
        self._columns = columns
        sets_that_fit = _CACHE_BYTES // (len(words) // 8 + 200)
        self._by_places = lru_cache(256)(self._split_by_places)
        self._terms = lru_cache(4096)(self._terms_by_class)
        self._letter_apart = lru_cache(sets_that_fit)(self._tell_letter_apart)
        self._shape = lru_cache(4096)(lambda number: shape(words[number]))
        self.apart = lru_cache(2 * sets_that_fit)(self._tell_apart)

    def fitting(self, row: Row) -> WordSet:
        """The words that, as the answer, would colour the row as it is."""
        fits = self.all
        for letter, in_guess in shape(row.guess).items():
            shown, classes = term_shown(row, in_guess), self._by_places(letter).items()
            fits &= sum(words for places, words in classes if term(in_guess, places) == shown)
        return fits

    def allowed_after(self, row: Row) -> WordSet:
        """The guesses that hard mode allows."""
        greens, copies = demands(row)
        allowed = self.all
        for place, letter in greens.items():
            allowed &= self._columns[place].get(letter, 0)
        for letter, count in copies.items():
            classes = self._by_places(letter).items()
            allowed &= sum(words for places, words in classes if places.bit_count() >= count)
        return allowed

    def _split_by_places(self, letter: Tile) -> dict[Places, WordSet]:
        classes = {0: self.all}
        for place, column in enumerate(self._columns):
            here = column.get(letter, 0)
            for places, words in list(classes.items()):
                if inside := words & here:
                    classes[places | 1 << place], classes[places] = inside, words ^ inside
        return {places: words for places, words in classes.items() if words}

    def _tell_apart(self, one: int, other: int) -> WordSet:
        """The guesses that two answers would colour differently."""
        first, second, guesses = self._shape(one), self._shape(other), 0
        for letter, places in first.items():
            if places != (theirs := second.get(letter, 0)):
                guesses |= self._letter_apart(letter, places, theirs)
        for letter, places in second.items():
            if letter not in first:
                guesses |= self._letter_apart(letter, places, 0)
        return guesses

    def _tell_letter_apart(self, letter: Tile, one: Places, other: Places) -> WordSet:
        classes = self._by_places(letter).values()
        differs = list(map(ne, self._terms(letter, one), self._terms(letter, other)))
        # Whichever side has fewer sets to join.
        if 2 * sum(differs) < len(differs):
            return reduce(or_, compress(classes, differs), 0)
        return self.all ^ reduce(or_, compress(classes, map(not_, differs)), 0)

    def _terms_by_class(self, letter: Tile, in_answer: Places) -> list[Pattern]:
        return [term(in_guess, in_answer) for in_guess in self._by_places(letter)]
