"""Splits text into what a reader sees as single letters, which Unicode calls grapheme clusters.

The standard library has no such function. This follows Unicode 17 (annex 29), except that every
vowel sign stays with its consonant, where Unicode parts a few Myanmar and Tai ones.
"""

import re
from collections.abc import Callable
from unicodedata import category

JOINER, NON_JOINER = "\u200d", "\u200c"

# Besides combining marks: joiners, Thai and Lao "am", half-width voicing marks, skin tones,
# flag tags, and the Hangul vowels and finals that have no composed form.
_ATTACHING = frozenset("\u200c\u200d\u0e33\u0eb3\uff9e\uff9f").union(
    map(chr, [*range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE0080), *range(0x1160, 0x1200)])
)
# Signs that are written before the letter that they belong to, such as Malayalam's dot reph.
_PREFIXES = frozenset("\u0600\u0601\u0602\u0603\u0604\u0605\u06dd\u070f\u08e2\u0d4e")
# In these scripts, a linker between two consonants fuses them into one conjunct.
LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6\U00011133"
_CONSONANT = (
    "[\u0915-\u0939\u0958-\u095f\u0978-\u097f"  # Devanagari
    "\u0995-\u09b9\u09dc-\u09df\u09f0\u09f1"  # Bengali
    "\u0a95-\u0ab9\u0af9\u0b15-\u0b39\u0b5c-\u0b5f\u0b71"  # Gujarati and Odia
    "\u0c15-\u0c39\u0c58-\u0c5a\u0d15-\u0d3a"  # Telugu and Malayalam
    "\u1000-\u102a\u103f\u1050-\u1055\u105a-\u105d\u1075-\u1081"  # Myanmar
    "\u1780-\u17b3\u1a20-\u1a54\u1b13-\u1b33\u1b45-\u1b4c"  # Khmer, Tai Tham and Balinese
    "\u1b83-\u1ba0\u1bae\u1baf\ua989-\ua98b\ua98f-\ua9b2"  # Sundanese and Javanese
    "\uaae0-\uaaea\uabc0-\uabda\U00011103-\U00011126]"  # Meetei Mayek and Chakma
)


def attaches(character: str) -> bool:
    """Whether the character belongs to the one before it, as an accent does."""
    return category(character)[0] == "M" or character in _ATTACHING


def continues(cluster: str, character: str) -> bool:
    """Whether the character is part of the cluster before it."""
    if attaches(character) or cluster[-1] in _PREFIXES:
        return True
    if cluster.rstrip(JOINER)[-1:] in LINKERS:
        return bool(re.match(_CONSONANT, cluster) and re.match(_CONSONANT, character))
    if cluster[-1] == JOINER:
        # An emoji that is newer than this Python has the category "Cn".
        return category(character) in ("So", "Sm", "Cn")
    return len(cluster) == 1 and _is_flag_half(cluster) and _is_flag_half(character)


def clusters(text: str, belongs: Callable[[str, str], bool] = continues) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and belongs(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
