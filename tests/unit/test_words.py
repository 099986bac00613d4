import pytest

from wordle.rule.language import ENGLISH
from wordle.words.shipped import english, pack_for


@pytest.mark.parametrize("length", range(4, 9))
def test_each_list_is_well_formed(length):
    words = english(length)
    lines = [line for line in pack_for(ENGLISH).list_text(length).splitlines() if line[0] != "["]
    assert sorted(words.weights) == sorted(lines[: -len(words.openers + words.hard_openers)])
    assert all(len(w) == length and w.isascii() and w.isalpha() and w.islower() for w in lines)
    assert len(words.answers) > 1000
    assert words.hurtful
    assert not words.hurtful & {*words.answers, *words.openers, *words.hard_openers}


def test_five_letter_words_are_generous_and_answers_plain():
    words = english(5)
    assert len(words.weights) > 11_000
    assert 1900 < len(words.answers) < 2300
    assert {"admin", "cyber", "intro", "morph", "color", "odour", "soare"} <= words.weights.keys()
    assert not {"books", "liked", "tried", "peter", "slave", "bitch"} & set(words.answers)
    assert words.weights["house"] > words.weights["books"] > 0
