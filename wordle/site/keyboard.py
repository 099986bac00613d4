"""The on-screen keys for a list's alphabet."""

from collections.abc import Sequence
from math import ceil
from unicodedata import normalize

from wordle.rule.language import ENGLISH, Tile

# A short list uses few of its script's letters, and guesses need the rest.
_ALPHABETS = (
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
)
_WIDEST_ROW = 11


def keyboard(used: set[Tile]) -> list[Sequence[Tile]]:
    """Even rows of the letters that QWERTY lacks, and then QWERTY if the list uses any of it."""
    latin = set("".join(ENGLISH.keyboard))
    whole = used.union(*(letters for letters in _ALPHABETS if used.intersection(letters)))
    others = sorted(whole - latin, key=lambda tile: normalize("NFD", tile))
    usual = ENGLISH.keyboard if used & latin else ()
    return [*_even_rows(others, is_whole_keyboard=not usual), *usual]


def _even_rows(keys: list[Tile], *, is_whole_keyboard: bool) -> list[list[Tile]]:
    # Without QWERTY's short bottom row, the last one must leave room for Enter and Backspace.
    slots = len(keys) + (3 if is_whole_keyboard else 0)
    rows = max(ceil(slots / _WIDEST_ROW), min(3, slots // 5) if is_whole_keyboard else 0, 1)
    width = ceil(slots / rows) or 1
    return [keys[at : at + width] for at in range(0, len(keys), width)]
