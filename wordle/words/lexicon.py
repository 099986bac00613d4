"""The words of one length."""

from collections.abc import Mapping
from typing import NamedTuple

MIN_LETTERS, MAX_LETTERS = 2, 15


class Lexicon(NamedTuple):
    length: int
    weights: Mapping[str, int]  # every listed word, by how likely it is to be an answer
    answers: tuple[str, ...] = ()
    hurtful: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, length: int, text: str) -> "Lexicon":
        """`text` is sections: a `[ROLE WEIGHT]` line, then one word to a line."""
        weights: dict[str, int] = {}
        roles: dict[str, list[str]] = {"answer": [], "guess": [], "hurtful": []}
        # No word holds a space, so a line with one is a heading.
        lines = text.split("\n")
        starts = [at for at, line in enumerate(lines) if " " in line]
        for start, end in zip(starts, [*starts[1:], len(lines) - 1], strict=False):
            role, weight = lines[start].strip("[]").split()
            words = lines[start + 1 : end]
            weights.update(dict.fromkeys(words, int(weight)))
            roles[role] += words
        return cls(length, weights, tuple(roles["answer"]), frozenset(roles["hurtful"]))


def section(role: str, weight: int, words: list[str]) -> str:
    return "\n".join([f"[{role} {weight}]", *words, ""])
