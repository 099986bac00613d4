"""Text to tiles. A tile is what a reader sees as one letter, with its case folded away."""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import bidirectional, category, normalize

from wordle.errors import WordError

Tile = str
Tiles = Sequence[Tile]  # a plain string wherever each tile is one code point

MAX_TILES = 100
# No letter or emoji needs 32 code points, so longer text is refused unread.
MAX_CHARACTERS = 32 * MAX_TILES

_JOINER = "\u200d"
# Soft hyphens, zero-width spaces and direction marks ride along with pasted text.
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
)
# Besides combining marks: joiners, Thai and Lao "am", half-width voicing marks, skin tones,
# flag tags, and the Hangul vowels and finals that have no composed form.
_ATTACHING = frozenset("\u200c\u200d\u0e33\u0eb3\uff9e\uff9f").union(
    map(chr, [*range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE0080), *range(0x1160, 0x1200)])
)
# Viramas that fuse two consonants into one conjunct (Unicode's text segmentation, rule GB9c).
_LINKERS = frozenset("\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d")


def tiles(text: str, role: str = "word") -> Tiles:
    """The tiles of `text`. Errors call it by its `role` and never quote it: it may be a secret."""
    if not isinstance(text, str):
        raise WordError(f"The {role} must be text, not {type(text).__name__}.")
    if text.isascii() and text.isalnum() and len(text) <= MAX_TILES:
        return text.lower()
    text = text.strip()
    if len(text) <= MAX_CHARACTERS:
        folded = _folded(_checked(text, role))
        if len(found := _clusters(folded)) <= MAX_TILES:
            return folded if len(found) == len(folded) else tuple(found)
    raise WordError(f"The {role} is too long: the limit is {MAX_TILES} letters.")


def canonical(text: str, role: str = "word") -> str:
    """The one spelling shared by every text with the same tiles."""
    return "".join(tiles(text, role))


def capitals(word: Tiles) -> str:
    """A word or tile as it is shown. A letter with no one-letter capital stays as it is."""
    return "".join(_capital(character) for character in "".join(word))


def direction(word: Tiles) -> str:
    """The word's reading direction, as HTML's `dir` attribute names it."""
    return "rtl" if any(bidirectional(tile[0]) in ("R", "AL") for tile in word) else "ltr"


def _checked(text: str, role: str) -> str:
    text = text.translate(_INVISIBLE).strip()
    if not text:
        raise WordError(f"The {role} is empty.")
    if len(text.split()) > 1:
        raise WordError(f"The {role} has a space inside it.")
    if any(category(character) in ("Cc", "Cs") for character in text):
        raise WordError(f"The {role} has an unprintable character in it.")
    return text


def _folded(text: str) -> str:
    return normalize("NFC", "".join(map(_fold, normalize("NFD", text))))


def _fold(character: str) -> str:
    # Plain casefold() would make two tiles of ß, and a letter of the Greek iota subscript.
    folded = character.casefold()
    return folded if len(folded) == 1 and not _attaches(character) else character.lower()


@lru_cache(1024)
def _capital(character: str) -> str:
    capital = "ẞ" if character == "ß" else normalize("NFC", character.upper())
    return character if _attaches(character) or len(_clusters(capital)) > 1 else capital


def _clusters(text: str) -> list[Tile]:
    found: list[Tile] = []
    for character in text:
        if found and (_attaches(character) or _continues(found[-1], character)):
            found[-1] += character
        else:
            found.append(character)
    return found


def _attaches(character: str) -> bool:
    return category(character)[0] == "M" or character in _ATTACHING


def _continues(tile: Tile, character: str) -> bool:
    if tile.rstrip(_JOINER)[-1:] in _LINKERS:
        return category(character) == "Lo"
    if tile.endswith(_JOINER):
        return category(character) in ("So", "Sm", "Cn")  # Cn: an emoji newer than this Python
    return len(tile) == 1 and _is_flag_half(tile) and _is_flag_half(character)


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
