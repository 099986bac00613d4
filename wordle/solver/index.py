"""Answers a question about every word of a list at once, such as "which words fit this row?".

It rests on one fact about the colouring rule. For each letter that is guessed, a row shows two
things and no more: which of its places are right, and how many copies the answer has, up to the
number guessed. So each question comes down to two kinds of set: the words with a letter at a
place, and the words with at least so many copies of a letter. The tests hold it to the scorer.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from wordle.rule.language import Tile, Tiles
from wordle.rule.rules import demands
from wordle.rule.scoring import ABSENT, CORRECT, Row
from wordle.solver.columns import TileColumn, build_column
from wordle.solver.terms import Places, impossible_letter, letter_places
from wordle.solver.wordset import WordSet, first_words, sets_within
from wordle.solver.work import Work, part


class WordIndex:
    """A list of equally long words. A word is known by its number in `words`.

    >>> from wordle.rule.scoring import scored_row
    >>> from wordle.solver.wordset import members
    >>> from wordle.solver.work import finish
    >>> index = finish(build_index(["bat", "cat", "cot", "dog"], 3))
    >>> list(members(index.fitting(scored_row("dog", answer="cat"))))  # BAT and CAT
    [0, 1]
    >>> list(members(index.apart(0, 1)))  # Every word but DOG tells BAT from CAT.
    [0, 1, 2]
    """

    def __init__(self, words: Sequence[Tiles], columns: list[TileColumn]) -> None:
        self.words, self._columns = words, columns
        self.all = first_words(len(words))
        self.operations = 0  # Roughly how many operations on sets it has done to fill its caches.
        # Each cache has a size in megabytes, so that memory does not grow with the work done.
        self.apart = lru_cache(sets_within(15, len(words)))(self._apart)
        self._apart_by = lru_cache(sets_within(5, len(words)))(self._apart_by_letter)
        self._having = lru_cache(sets_within(12, len(words)))(self._having_copies)
        self._any_of = lru_cache(sets_within(15, len(words)))(self._having_any_of)
        self._places = lru_cache(4096)(lambda number: letter_places(words[number]))

    def fitting(self, row: Row) -> WordSet:
        """The words that, as the answer, would colour the row as it is."""
        if impossible_letter(row):
            return 0
        greens, copies = demands(row.guess.tiles, row.marks)
        ruled_out = 0
        for column, tile, mark in zip(self._columns, row.guess.tiles, row.marks, strict=True):
            if mark != CORRECT:
                ruled_out |= column.having(tile)
            if mark == ABSENT:
                ruled_out |= self._having(tile, copies[tile] + 1)
        return self.meeting(greens.items(), copies.items()) & ~ruled_out

    def allowed_after(self, row: Row) -> WordSet:
        """The guesses that hard mode allows after this row."""
        greens, copies = demands(row.guess.tiles, row.marks)
        return self.meeting(greens.items(), copies.items())

    def meeting(
        self, greens: Iterable[tuple[int, Tile]], copies: Iterable[tuple[Tile, int]]
    ) -> WordSet:
        """The words with these tiles at these places, and at least these counts of letters."""
        words = self.all
        for place, tile in greens:
            words &= self._columns[place].having(tile)
        for letter, count in copies:
            words &= self._having(letter, count)
        return words

    def _apart(self, one: int, other: int) -> WordSet:
        """The guesses that two answers would colour differently."""
        first, second = self._places(one), self._places(other)
        guesses, only_first, only_second = 0, [], second.copy()
        for letter, places in first.items():
            if letter not in second:
                only_first.append(letter)
            elif places != only_second.pop(letter):
                guesses |= self._apart_by(letter, places, second[letter])
        self.operations += 4 + len(first) - len(only_first)
        # A letter that only one of them has is coloured by that one alone, wherever it is guessed.
        return guesses | self._any_of(*only_first) | self._any_of(*only_second)

    def _apart_by_letter(self, letter: Tile, one: Places, other: Places) -> WordSet:
        """The guesses in which two answers, with `letter` at these places, colour it differently.

        Such a guess has it where only one answer does, or has more copies than one answer can
        colour while the other can colour more.
        """
        fewer, more = sorted([one.bit_count(), other.bit_count()])
        guesses = self._having(letter, fewer + 1) if fewer < more else 0
        in_only_one = one ^ other
        for place, column in enumerate(self._columns):
            if in_only_one >> place & 1:
                self.operations += 2
                guesses |= column.having(letter)
        return guesses

    def _having_any_of(self, *letters: Tile) -> WordSet:
        """The words with at least one of these letters."""
        self.operations += 1 + len(letters)
        return reduce(or_, [self._having(letter, 1) for letter in letters] or [0])

    def _having_copies(self, letter: Tile, count: int) -> WordSet:
        """The words with at least `count` copies of the letter."""
        self.operations += 2 * (count + 2) * len(self._columns)
        # at_least[n] is the words with n or more copies in the columns read so far.
        at_least = [self.all] + [0] * count
        for column in self._columns:
            here = column.having(letter)
            for copies in range(count, 0, -1):
                at_least[copies] |= at_least[copies - 1] & here
        return at_least[count]


def build_index(words: Sequence[Tiles], length: int) -> Work[WordIndex]:
    columns = []
    for place in range(length):
        column = build_column([word[place] for word in words])
        columns.append((yield from part(column, place / length, (place + 1) / length)))
    return WordIndex(words, columns)
