"""The scorer, taken apart by letter.

A pattern is a row's marks as a base-3 number. It is a sum of one term for each distinct letter of
the guess, and a term depends only on where that letter stands in the two words.
"""

from collections.abc import Iterable
from functools import lru_cache

from wordle.rule.letters import Tile, Tiles, tiles
from wordle.rule.scoring import CORRECT, PRESENT, Row, match

Pattern = int
Places = int  # bit n is set for place n


def pattern_of(marks: Iterable[int]) -> Pattern:
    return sum(mark * 3**place for place, mark in enumerate(marks))


def split(word: str, length: int) -> Tiles:
    """The tiles of a canonical word."""
    return word if len(word) == length else tiles(word)


def shape(word: Tiles) -> dict[Tile, Places]:
    found: dict[Tile, Places] = {}
    bit = 1
    for tile in word:
        found[tile] = found.get(tile, 0) | bit
        bit <<= 1
    return found


@lru_cache(maxsize=1 << 16)
def term(in_guess: Places, in_answer: Places) -> Pattern:
    """Asks the one scorer, about two words that share no other letter."""
    places = range((in_guess | in_answer).bit_length())
    guess = ["x" if in_guess >> place & 1 else "g" for place in places]
    answer = ["x" if in_answer >> place & 1 else "a" for place in places]
    return pattern_of(match(guess, answer)[0])


def term_shown(row: Row, places: Places) -> Pattern:
    """The part of a row's pattern that stands in `places`."""
    return pattern_of(mark * (places >> place & 1) for place, mark in enumerate(row.marks))


def impossible_letter(row: Row) -> Tile | None:
    """A letter that no answer, listed or not, could colour as `row` does."""
    greens = sum(1 << place for place, mark in enumerate(row.marks) if mark is CORRECT)
    for letter, places in shape(row.guess).items():
        yellows = sum(t == letter and mark is PRESENT for t, mark in zip(*row, strict=True))
        free = [1 << at for at in range(len(row.guess)) if not (greens | places) >> at & 1]
        if term(places, greens & places | sum(free[:yellows])) != term_shown(row, places):
            return letter
    return None
