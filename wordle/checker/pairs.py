"""The pairs that a function is tried on, with their true marks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from wordle.rule.scoring import Marks, match

LENGTH = 5
# Neither has b, g, o, w, x or y, which people use as marks.
LETTERS, OTHER_LETTERS = "defhijklmp", "qstuvzacnr"


class Pairs(NamedTuple):
    """Three columns, which are quicker to run through than rows."""

    answers: Sequence[str]
    guesses: Sequence[str]
    marks: Sequence[Marks]

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> Pairs:
        rows = list(pairs)
        return cls.scored([answer for answer, _ in rows], [guess for _, guess in rows])

    @classmethod
    def scored(cls, answers: Sequence[str], guesses: Sequence[str]) -> Pairs:
        shared: dict[Marks, Marks] = {}
        matched = map(match, guesses, answers, strict=True)
        marks = [shared.setdefault(found, found) for found, _ in matched]
        return cls(answers, guesses, marks)

    def respelt(self, letters: str) -> Pairs:
        """The same made-up pairs, with these ten letters in place of `LETTERS`."""
        table = str.maketrans(LETTERS, letters)
        answers, guesses = ([word.translate(table) for word in column] for column in self[:2])
        return Pairs(answers, guesses, self.marks)

    def rows(self) -> list[tuple[str, str]]:
        return list(zip(self.answers, self.guesses, strict=True))


@cache
def spellings(used: int, length: int = LENGTH) -> list[str]:
    """Each way to write a word with the first `used` letters, and new ones in their order."""
    words = [("", used)]
    for _ in range(length):
        words = [(word + LETTERS[at], max(n, at + 1)) for word, n in words for at in range(n + 1)]
    return [word for word, _ in words]


@cache
def shapes() -> Pairs:
    """One pair for each way in which the ten letters can be equal."""
    answers: list[str] = []
    guesses: list[str] = []
    for guess in spellings(0):
        answers += (fitting := spellings(len(set(guess))))
        guesses += [guess] * len(fitting)
    return Pairs.scored(answers, guesses)


@cache
def some_shapes(count: int) -> Pairs:
    """A fixed sample, which does not wait for all of `shapes`."""
    chance = Random(count)
    guesses = chance.choices(spellings(0), k=count)
    return Pairs.scored([chance.choice(spellings(len(set(guess)))) for guess in guesses], guesses)


@cache
def lessons() -> Pairs:
    """A pair for each of the 238 colourings, with no letter twice in a word.

    Nearly every function is right on these, so they show how it writes colours.
    """
    guess = LETTERS[:LENGTH]
    plain = [answer for answer in spellings(LENGTH) if len(set(answer)) == LENGTH]
    by_marks = {match(guess, answer)[0]: answer for answer in plain}
    return Pairs.of((by_marks[marks], guess) for marks in sorted(by_marks))


@cache
def of_length(length: int) -> Pairs:
    chance = Random(length)
    words = ["".join(chance.choices(LETTERS[:length], k=length)) for _ in range(120)]
    return Pairs.scored(words[::2], words[1::2])


@lru_cache(2)
def real_pairs(words: tuple[str, ...]) -> Pairs:
    """An even sample, with each word twice as the answer and twice as the guess."""
    return Pairs.scored(words * 2, Random(0).sample(words * 2, 2 * len(words)))


@lru_cache(2)
def letter_pairs(words: tuple[str, ...]) -> Pairs:
    """Pairs that are rich in each letter, since an even sample seldom has two Xs."""
    return Pairs.of(pair for letter in ascii_lowercase for pair in _rich_in(letter, words))


def _rich_in(letter: str, words: Sequence[str]) -> Iterator[tuple[str, str]]:
    holders = [word for word in words if letter in word]
    rich = sorted(holders, key=lambda word: -word.count(letter))[:4]
    rich += holders[:: len(holders) // 4 + 1]
    yield from product(rich, rich)
    # These have a green too, after which some functions blot a letter out with another.
    for word in rich[:4]:
        for other in [w for w in words[:: len(words) // 300 + 1] if w[2] == word[2]][:3]:
            yield from ((word, other), (other, word))
