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
    """The set of the words with these numbers."""
    # Setting bits in the integer itself would copy all of it for each word.
    listed = list(numbers)
    eight_to_a_byte = bytearray(max(listed, default=0) // 8 + 1)
    for number in listed:
        eight_to_a_byte[number // 8] |= 1 << number % 8
    return int.from_bytes(eight_to_a_byte, "little")


def set_where(values: bytes, wanted: int) -> WordSet:
    """The words whose value is `wanted`, given one value for each word.

    >>> list(members(set_where(bytes([7, 7, 4, 7]), 7)))
    [0, 1, 3]
    """
    as_binary_digit = b"0" * wanted + b"1" + b"0" * (255 - wanted)
    return int(values.translate(as_binary_digit)[::-1], 2)


def first_words(count: int) -> WordSet:
    """The set of words 0 to `count` - 1."""
    return (1 << count) - 1


def members(words: WordSet) -> Iterator[int]:
    """The numbers of the words in a set, lowest first."""
    # Searching the digits as text is much faster than shifting a big integer for each word.
    digits = bin(words)
    last = len(digits) - 1  # The last digit is word 0's.
    at = digits.rfind("1")
    while at >= 0:
        yield last - at
        at = digits.rfind("1", 0, at)


def sets_within(megabytes: int, word_count: int) -> int:
    """How many sets a cache of this size can hold, with their keys."""
    return megabytes * 1_000_000 // (word_count // 7 + 200)


def steps_per_operation(word_count: int) -> int:
    """What it costs to fetch a set and join it to another, in steps of about 100 ns."""
    return 6 + word_count // 13_000
