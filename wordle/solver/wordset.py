"""Sets of words, held as the bits of one big integer.

The words of a list are numbered from 0, and bit n of a set is 1 if word n is in it. Python then
handles every word at once: `a & b` is the words in both sets, `a | b` those in either, `a & ~b`
those in `a` alone, and `a.bit_count()` is the size of `a`. The empty set is 0.

>>> bin(set_of([0, 2, 3]))
'0b1101'
>>> list(members(set_of([0, 2, 3]) & first_words(3)))
[0, 2]
"""

from collections.abc import Iterable, Iterator

WordSet = int


def set_of(numbers: Iterable[int]) -> WordSet:
    """The set of the words with these numbers, which must all differ."""
    return sum(1 << number for number in numbers)


def first_words(count: int) -> WordSet:
    """The set of words 0 to `count` - 1."""
    return (1 << count) - 1


def members(words: WordSet) -> Iterator[int]:
    """The numbers of the words in a set, lowest first."""
    # Searching the digits as text is much faster than shifting a big integer for each word.
    lowest_first = f"{words:b}"[::-1]
    number = lowest_first.find("1")
    while number >= 0:
        yield number
        number = lowest_first.find("1", number + 1)
