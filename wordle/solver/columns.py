"""Which words have which tile at one place."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from wordle.rule.language import Tile
from wordle.solver.wordset import WordSet, set_where
from wordle.solver.work import Work

_BASE = 32


class TileColumn:
    """The tiles that a list's words have at one place.

    A set for each tile would take gigabytes for a long Chinese list. So the tiles are numbered in
    base 32, and there is a set for each value of each digit. Tile 70 has the digits 2 and 6: its
    words are those in both "the high digit is 2" and "the low digit is 6". Up to 32 tiles need
    only one digit, and so have a set each.

    >>> from wordle.solver.wordset import members
    >>> from wordle.solver.work import finish
    >>> list(members(finish(build_column(["c", "b", "c"])).having("c")))
    [0, 2]
    """

    def __init__(self, codes: dict[Tile, int], digits: list[dict[int, WordSet]]) -> None:
        self._codes, self._digits = codes, digits

    def having(self, tile: Tile) -> WordSet:
        if (code := self._codes.get(tile)) is None:
            return 0
        return reduce(and_, [sets[_digit(code, at)] for at, sets in enumerate(self._digits)])


def build_column(tiles: Sequence[Tile]) -> Work[TileColumn]:
    """`tiles` holds one tile of each word."""
    codes = {tile: code for code, tile in enumerate(dict.fromkeys(tiles))}
    digits: list[dict[int, WordSet]] = []
    while not digits or _BASE ** len(digits) < len(codes):
        digit_of = {tile: _digit(code, len(digits)) for tile, code in codes.items()}
        values = bytes(map(digit_of.__getitem__, tiles))
        yield 0
        digits.append({value: set_where(values, value) for value in set(digit_of.values())})
        yield 0
    return TileColumn(codes, digits)


def _digit(code: int, at: int) -> int:
    """Digit 0 is the lowest."""
    digit: int = code // _BASE**at % _BASE
    return digit
