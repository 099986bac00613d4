"""Whole games on the shipped lists, which take too long for the quick tests."""

import random

import pytest

from wordle.rule.rules import hard_refusal
from wordle.rule.scoring import scored_row
from wordle.solver import suggest
from wordle.words.shipped import english


@pytest.mark.parametrize(
    ("length", "hard"), [(4, False), (5, False), (5, True), (6, True), (8, False)]
)
def test_following_the_suggestions_wins(length, hard):
    words, turns = english(length), []
    for answer in random.Random(length).sample(words.answers, 25):
        rows = []
        while not rows or rows[-1].guess != answer:
            found = [best.word for best in suggest(rows, hard, length=length)]
            assert not words.hurtful & set(found)
            assert not (hard and any(hard_refusal(word, rows) for word in found))
            rows.append(scored_row(found[0], answer=answer))
        turns.append(len(rows))
    assert sum(turns) / len(turns) < (4.8 if length == 4 else 3.9)
