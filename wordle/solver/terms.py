"""The scorer, taken apart by letter, so that its results can be reused across many words.

A *pattern* is a row's marks as one number in base 3, with the first tile as the lowest digit.
Each distinct letter of the guess adds one *term* to it, which depends only on where that letter
stands in the guess and in the answer. SEE against the answer EAT is grey, yellow, grey. S adds
nothing, so the pattern is the term of E:

>>> pattern_of([0, 1, 0])
3
>>> term(letter_places("see")["e"], letter_places("eat")["e"])
3
"""

from collections.abc import Iterable
from functools import lru_cache

from wordle.rule.language import Tile, Tiles
from wordle.rule.scoring import CORRECT, PRESENT, Mark, Marks, Row, match

Pattern = int
Places = int  # A set of places in a word: bit n is 1 if place n is in it.


def pattern_of(marks: Iterable[int]) -> Pattern:
    return sum(mark * 3**place for place, mark in enumerate(marks))


def marks_of(pattern: Pattern, length: int) -> Marks:
    return tuple(Mark(pattern // 3**place % 3) for place in range(length))


def letter_places(word: Tiles) -> dict[Tile, Places]:
    """Where each letter of a word stands.

    >>> letter_places("see") == {"s": 0b001, "e": 0b110}
    True
    """
    found: dict[Tile, Places] = {}
    place_bit = 1
    for tile in word:
        found[tile] = found.get(tile, 0) | place_bit
        place_bit <<= 1
    return found


@lru_cache(maxsize=1 << 16)
def term(in_guess: Places, in_answer: Places) -> Pattern:
    """What one letter adds to a pattern. The scorer is given two words that share only it."""
    places = range((in_guess | in_answer).bit_length())
    guess = ["x" if in_guess >> place & 1 else "g" for place in places]
    answer = ["x" if in_answer >> place & 1 else "a" for place in places]
    return pattern_of(match(guess, answer)[0])


def impossible_letter(row: Row) -> Tile | None:
    """A letter that no answer, listed or not, could colour as `row` does."""
    for letter, in_guess in letter_places(row.guess.tiles).items():
        shown = [mark if in_guess >> place & 1 else 0 for place, mark in enumerate(row.marks)]
        if term(in_guess, _places_that_explain(row.marks, in_guess)) != pattern_of(shown):
            return letter
    return None


def _places_that_explain(marks: Marks, in_guess: Places) -> Places:
    """Where an answer could hold a guessed letter: at its greens, and elsewhere for each yellow."""
    own = {place: mark for place, mark in enumerate(marks) if in_guess >> place & 1}
    greens = [place for place, mark in own.items() if mark == CORRECT]
    yellows = [place for place, mark in own.items() if mark == PRESENT]
    free = [place for place, mark in enumerate(marks) if place not in own and mark != CORRECT]
    return sum(1 << place for place in greens + free[: len(yellows)])
