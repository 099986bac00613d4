"""The on-screen keys for a list's alphabet."""

from collections.abc import Sequence
from unicodedata import normalize

from wordle.rule.letters import Tile

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

# A short list uses few of its script's letters, and guesses need the rest.
_ALPHABETS = (
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
)
_WIDEST_ROW = 11


def keyboard(used: set[Tile]) -> list[Sequence[Tile]]:
    """QWERTY if the list uses any of it, below even rows of its other letters."""
    latin = set("".join(QWERTY))
    whole = used.union(*(letters for letters in _ALPHABETS if used.intersection(letters)))
    others = sorted(whole - latin, key=lambda tile: normalize("NFD", tile))
    usual = QWERTY if used & latin else ()
    # Without QWERTY's short bottom row, the last one must leave room for Enter and Backspace.
    slots = len(others) + (0 if usual else 3)
    rows = max(-(-slots // _WIDEST_ROW), 0 if usual else min(3, slots // 5))
    width = -(-slots // max(rows, 1)) or 1
    return [*(others[at : at + width] for at in range(0, len(others), width)), *usual]
