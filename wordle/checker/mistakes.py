"""The well-known mistakes, each as a scorer that makes it. A function is matched by behaviour."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from wordle.checker.pairs import Pairs
from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Mark, Marks, match

type Scorer = Callable[[str, str], Sequence[Mark]]


def _any_yellow(answer: str, guess: str) -> list[Mark]:
    return _greens_and(answer, guess, lambda place: guess[place] in answer)


def _one_yellow(answer: str, guess: str) -> list[Mark]:
    true = match(guess, answer)[0]
    yellows = [tile for tile, mark in enumerate(true) if mark is PRESENT]
    firsts = {guess[place]: place for place in reversed(yellows)}
    return _greens_and(answer, guess, lambda place: place in firsts.values())


def _one_pass(answer: str, guess: str) -> list[Mark]:
    def is_left(place: int) -> bool:
        return guess.count(guess[place], 0, place) < answer.count(guess[place])

    return _greens_and(answer, guess, is_left)


def _one_pass_by_place(answer: str, guess: str) -> list[Mark]:
    """A letter is struck from its place, so the later green is lost altogether."""
    left, marks = list(answer), []
    for place, letter in enumerate(guess):
        marks.append(CORRECT if left[place] == letter else PRESENT if letter in left else ABSENT)
        if letter in left:
            left[place if marks[-1] is CORRECT else left.index(letter)] = ""
    return marks


def _first_place_only(answer: str, guess: str) -> list[Mark]:
    marks = _one_yellow(answer, guess)

    def is_free(place: int) -> bool:
        return marks[place] is PRESENT and marks[answer.index(guess[place])] is not CORRECT

    return _greens_and(answer, guess, is_free)


def _green_blocks(scorer: Scorer, answer: str, guess: str) -> list[Mark]:
    marks, greens = scorer(answer, guess), {a for a, g in zip(answer, guess, strict=True) if a == g}
    return _greens_and(answer, guess, lambda at: marks[at] is PRESENT and guess[at] not in greens)


def _yellows_not_used_up(answer: str, guess: str) -> list[Mark]:
    spare = _spare(answer, guess)
    return _greens_and(answer, guess, lambda place: guess[place] in spare)


def _keyed_by_letter(scorer: Scorer, best: bool, answer: str, guess: str) -> list[Mark]:
    tiles = list(zip(guess, scorer(answer, guess), strict=True))
    by_letter = dict(sorted(tiles) if best else tiles)
    return [by_letter[letter] for letter in guess]


def _green_overwritten(uses_up: bool, answer: str, guess: str) -> list[Mark]:
    spare, marks = _spare(answer, guess), _greens_and(answer, guess, lambda _: False)
    for place, letter in enumerate(guess):
        if spare[letter]:
            marks[place], spare[letter] = PRESENT, spare[letter] - uses_up
    return marks


def _true(answer: str, guess: str) -> Marks:
    return match(guess, answer)[0]


def _spare(answer: str, guess: str) -> Counter[str]:
    return Counter(a for a, g in zip(answer, guess, strict=True) if a != g)


def _greens_and(answer: str, guess: str, is_yellow: Callable[[int], bool]) -> list[Mark]:
    return [
        CORRECT if letter == answer[place] else PRESENT if is_yellow(place) else ABSENT
        for place, letter in enumerate(guess)
    ]


# Some mistakes are made in several ways, which differ on a few pairs.
SCORERS: dict[str, list[Scorer]] = {
    "any-yellow": [_any_yellow],
    "one-yellow": [_one_yellow],
    "one-pass": [_one_pass, _one_pass_by_place],
    "first-place-only": [_first_place_only],
    "green-blocks-yellow": [partial(_green_blocks, s) for s in (_any_yellow, _true, _one_yellow)],
    "yellows-not-used-up": [_yellows_not_used_up],
    "keyed-by-letter": [
        partial(_keyed_by_letter, scorer, best)
        for scorer in (_any_yellow, _true, _one_pass)
        for best in (False, True)
    ],
    "green-overwritten": [partial(_green_overwritten, uses_up) for uses_up in (True, False)],
}


def mistake_in(pairs: Pairs, got: Sequence[Marks | None]) -> str | None:
    """The mistake that gives exactly these marks on all of these pairs."""
    for name, scorers in SCORERS.items():
        for scorer in scorers:
            made = map(scorer, pairs.answers, pairs.guesses, strict=True)
            if all(tuple(marks) == seen for marks, seen in zip(made, got, strict=True)):
                return name
    return None
