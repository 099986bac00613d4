"""The words of one length."""

from collections.abc import Mapping
from typing import NamedTuple

MIN_LETTERS, MAX_LETTERS = 2, 15
MAX_WORDS = 200_000


class Lexicon(NamedTuple):
    length: int
    weights: Mapping[str, int]  # how likely each listed word is as an answer, likeliest first
    answers: tuple[str, ...] = ()
    hurtful: frozenset[str] = frozenset()
    openers: tuple[str, ...] = ()  # worked out in advance, if any

    @classmethod
    def parse(cls, length: int, text: str) -> "Lexicon":
        """`text` is sections: a `[ROLE WEIGHT]` line, then one word to a line."""
        weights: dict[str, int] = {}
        roles: dict[str, list[str]] = {"answer": [], "guess": [], "hurtful": [], "opener": []}
        # No word holds a space, so a line with one is a heading.
        lines = text.split("\n")
        starts = [at for at, line in enumerate(lines) if " " in line]
        for start, end in zip(starts, [*starts[1:], len(lines) - 1], strict=False):
            role, weight = lines[start].strip("[]").split()
            words = lines[start + 1 : end]
            roles[role] += words
            if role != "opener":
                weights.update(dict.fromkeys(words, int(weight)))
        answers, openers = tuple(roles["answer"]), tuple(roles["opener"])
        return cls(length, weights, answers, frozenset(roles["hurtful"]), openers)


def section(role: str, weight: int, words: list[str]) -> str:
    return "\n".join([f"[{role} {weight}]", *words, ""])
