"""Reads the words in a save or a puzzle token.

Format 1 split some Indic and Khmer conjuncts differently from Unicode. Words that were equally
long then may not be now, so a game like that keeps the tiles that it was played with.
"""

from collections.abc import Sequence
from contextlib import suppress
from unicodedata import category

from wordle.errors import WordError
from wordle.rule.clusters import JOINER, LINKERS, attaches, clusters, continues
from wordle.rule.language import Language, Word
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

_FORMAT_1_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"


class _Format1Letters(Language):
    def split(self, text: str) -> list[str]:
        return clusters(text, _continued_in_format_1)


def stored_words(texts: Sequence[str], language: Language) -> list[Word]:
    """One game's words. The list is empty if they cannot be from one game."""
    return _equally_long(texts, language) or _equally_long(texts, _Format1Letters(**language.data))


def _equally_long(texts: Sequence[str], language: Language) -> list[Word]:
    with suppress(WordError):
        words = [language.word(text) for text in texts]
        lengths = {word.length for word in words}
        if len(lengths) == 1 and MIN_LETTERS <= lengths.pop() <= MAX_LETTERS:
            return words
    return []


def _continued_in_format_1(cluster: str, character: str) -> bool:
    last = cluster.rstrip(JOINER)[-1:]
    if attaches(character) or not last or last not in LINKERS:
        return continues(cluster, character)
    return last in _FORMAT_1_LINKERS and category(character) == "Lo"
