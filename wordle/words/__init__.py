"""Word lists: the shipped ones, their format, and reading other people's."""

from wordle.rule.language import Language
from wordle.words.shipped import pack_with_words

__all__ = ["accepted", "answers"]


def answers(length: int = 5, language: str | Language | None = None) -> tuple[str, ...]:
    """The common words that a game can hide, in order. There are none at an unlisted length."""
    lexicon = pack_with_words(language).lexicon(length)
    return lexicon.spelled(sorted(lexicon.answers))


def accepted(length: int = 5, language: str | Language | None = None) -> tuple[str, ...]:
    """Every word that may be guessed, in order. The answers are among them."""
    lexicon = pack_with_words(language).lexicon(length)
    return lexicon.spelled(sorted(lexicon.weights))
