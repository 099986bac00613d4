"""The words of one length, and the text format that lists them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordle.rule.language import ENGLISH, Language, Tiles, Word

MIN_LETTERS, MAX_LETTERS = 2, 15
MAX_WORDS = 200_000
_LISTING_ROLES, _OPENER_ROLES = ("answer", "guess", "hurtful"), ("opener", "hard-opener")


class Lexicon(NamedTuple):
    """It holds each word as its key, which is a plain string. `word` gives the word itself."""

    length: int
    weights: Mapping[str, int]  # How likely each listed word is as an answer, likeliest first.
    answers: tuple[str, ...] = ()
    hurtful: frozenset[str] = frozenset()
    openers: tuple[str, ...] = ()  # The best first guesses, if they were worked out in advance.
    language: Language = ENGLISH
    spellings: Mapping[str, str] = {}  # Only for words that are not spelled as their keys.
    hard_openers: tuple[str, ...] = ()  # The same as `openers`, for hard and strict mode.

    def tiles(self, key: str) -> Tiles:
        return key if len(key) == self.length else self.language.tiles(key)

    def word(self, key: str) -> Word:
        return self.language.known_word(self.spellings.get(key, key), self.tiles(key))

    def with_guesses(self, words: Iterable[Word]) -> Lexicon:
        """Adds any of the words that it lacks, with the least weight."""
        weights, spellings = dict(self.weights), dict(self.spellings)
        for word in words:
            if (key := word.key) not in weights:
                weights[key] = 1
                if word != key:
                    spellings[key] = str(word)
        return self._replace(weights=weights, spellings=spellings)

    def respelled(self, word: Word) -> Word:
        """A word that was typed without its accents gets those that the list gives it."""
        return self.word(word.key) if word == word.key and word.key in self.spellings else word

    def with_spelling(self, word: Word) -> Lexicon:
        """The same list, in which that word is shown as it is spelled here."""
        if word == word.key:
            return self
        return self._replace(spellings={**self.spellings, word.key: str(word)})

    @classmethod
    def of_answers(cls, words: Sequence[Word]) -> Lexicon:
        """Equally long words, as equally likely answers."""
        listed = cls(words[0].length, {}, language=words[0].language).with_guesses(words)
        return listed._replace(answers=tuple(listed.weights))

    def spelled(self, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.spellings.get(key, key) for key in keys)

    @classmethod
    def parse(cls, length: int, text: str, language: Language = ENGLISH) -> Lexicon:
        """`text` is sections: a `[ROLE WEIGHT]` line, then one lower-case word to a line."""
        lines = text.splitlines()
        keys = lines if text.isascii() else language.key(text).splitlines()
        spellings = {} if keys is lines else _differing(keys, lines)
        weights: dict[str, int] = {}
        roles: dict[str, list[str]] = {role: [] for role in _LISTING_ROLES + _OPENER_ROLES}
        # No word holds a space, so a line with one is a heading.
        starts = [at for at, line in enumerate(lines) if " " in line]
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
            role, weight = lines[start].strip("[]").split()
            words = keys[start + 1 : end]
            roles[role] += words
            if role in _LISTING_ROLES:
                weights.update(dict.fromkeys(words, int(weight)))
        answers, openers = tuple(roles["answer"]), tuple(roles["opener"])
        hurtful, hard_openers = frozenset(roles["hurtful"]), tuple(roles["hard-opener"])
        return cls(length, weights, answers, hurtful, openers, language, spellings, hard_openers)


def section(role: str, weight: int, words: list[str]) -> str:
    return "\n".join([f"[{role} {weight}]", *words, ""])


def _differing(keys: list[str], spellings: list[str]) -> dict[str, str]:
    return {key: spelling for key, spelling in zip(keys, spellings, strict=True) if key != spelling}
