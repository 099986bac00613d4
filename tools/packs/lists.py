"""Decides each word's role and weight, on the scale of the English lists."""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tools.pack_files import ANSWER_WEIGHT, HIGHEST_HURTFUL_WEIGHT, MissingSourceError, Section
from tools.packs.sources import Evidence
from wordle.rule.language import Language

REVIEWS = Path(__file__).parent / "review"

# A guess takes the weight of the first of these ranks that it is within, by how common it is.
WEIGHT_BY_RANK = {1500: 350, 2500: 100}
SEEN_WEIGHT, UNSEEN_WEIGHT = 20, 3
# Inflected forms and refused words are seldom a game's answer, however common they are.
UNLIKELY_DIVISOR = 20


class Review(NamedTuple):
    """The lists in `review/CODE.toml`."""

    not_answers: frozenset[str]  # Names, foreign words, inflections and distressing words.
    extra_answers: frozenset[str]  # Common words that the filter misses.
    hurtful: frozenset[str]  # Slurs and obscenities, beyond those in the public list.
    harmless: frozenset[str]  # Words in the public list whose usual meaning is innocent.
    supplement: frozenset[str]  # Everyday words that the dictionary lacks.


def review(language: Language) -> Review:
    lists = tomllib.loads((REVIEWS / f"{language.code}.toml").read_text("utf-8"))
    return Review(**{name: frozenset(text.split()) for name, text in lists.items()})


class Vocabulary:
    """All the sources for one language together, and what follows from them for each word."""

    def __init__(
        self,
        language: Language,
        evidence: Evidence,
        review: Review,
        profanities: Collection[str],
        fewest_uses: int,
    ) -> None:
        self._language, self._review, self._uses = language, review, evidence.uses
        self._words = review.supplement.union(evidence.words)
        if unknown := review.extra_answers - self._words:
            raise MissingSourceError(f"{min(unknown)} is an extra answer, but no source has it")
        self._headwords = set(evidence.headwords) - review.not_answers
        common = {word for word in self._headwords if self._uses.get(word, 0) >= fewest_uses}
        self._answers = common | review.extra_answers
        flagged = self._keys(profanities) - self._keys(review.harmless)
        self._hurtful_keys = flagged | self._keys(review.hurtful)
        by_use = sorted(self._uses, key=lambda word: (-self._uses[word], word))
        self._ranks = {word: rank for rank, word in enumerate(by_use)}

    def sections(self) -> dict[str, Section]:
        """Of the spellings that share a key, only the answer or the commonest is listed."""
        spellings: dict[str, str] = {}
        for word in sorted(self._words, key=self._precedence):
            spellings.setdefault(self._language.key(word), word)
        return {word: self._section(word, key) for key, word in spellings.items()}

    def _precedence(self, word: str) -> tuple[bool, bool, int, str]:
        chosen = word in self._review.extra_answers
        return not chosen, word not in self._answers, -self._uses.get(word, 0), word

    def _section(self, word: str, key: str) -> Section:
        if key in self._hurtful_keys:
            return Section("hurtful", min(self._guess_weight(word), HIGHEST_HURTFUL_WEIGHT))
        if word in self._answers:
            return Section("answer", ANSWER_WEIGHT)
        return Section("guess", self._guess_weight(word))

    def _guess_weight(self, word: str) -> int:
        weight = UNSEEN_WEIGHT
        if (rank := self._ranks.get(word)) is not None:
            weight = next((w for last, w in WEIGHT_BY_RANK.items() if rank < last), SEEN_WEIGHT)
        return weight if word in self._headwords else max(1, weight // UNLIKELY_DIVISOR)

    def _keys(self, words: Collection[str]) -> set[str]:
        return set(map(self._language.key, words))
