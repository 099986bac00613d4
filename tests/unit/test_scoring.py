import subprocess
import sys
from itertools import product
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.provision import ROOT
from wordle import Mark, WordleError, score, wordle, wordle_guess
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import match

tiles = ENGLISH.tiles

CASES = """ALLOW LOLLY 11200, BULLY LOLLY 00222, ROBIN ALERT 00010, ROBIN SONIC 02120,
ROBIN ROBIN 22222, fudge reads 01010, fudge lodge 00222, fudge deeds 11000, tries error 12000,
blond cooks 00200, aaccc abbbb 20000, APPLE PANDA 11000, THOSE GEESE 00022, APPLE AMPLE 20222,
FLOAT BALSA 01100, 1+2=3 2+1=3 12122, ΛΌΓΟΣ λόγος 22222, STRAẞE straße 222222, café cafe 2220,
किताब कताबि 020, a A 2, can’t CAN'T 22222, ג׳ל ג'ל 222, می\u200cروم میروم 22222,
❤\ufe0fa ❤a 22"""


@pytest.mark.parametrize("case", CASES.split(","))
def test_known_colourings(case):
    answer, guess, marks = case.split()
    assert wordle(answer, guess) == list(map(int, marks))


def test_three_signatures():
    marks = score("lolly", answer="allow")
    assert marks == (Mark.PRESENT, Mark.PRESENT, Mark.CORRECT, Mark.ABSENT, Mark.ABSENT)
    assert {type(mark) for mark in marks} == {Mark}
    assert repr(wordle("ALLOW", "LOLLY")) == "[1, 1, 2, 0, 0]"
    assert wordle_guess("deeds", "fudge") == "🟨🟨⬛⬛⬛"
    with pytest.raises(TypeError):
        score("lolly", "allow")


def counted(guess, answer, place):
    """Yellow when the answer's unmatched copies outnumber the guess's earlier unmatched ones."""
    misses = [at for at in range(len(guess)) if guess[at] != answer[at]]
    spare = sum(answer[at] == guess[place] for at in misses)
    earlier = sum(guess[at] == guess[place] for at in misses if at < place)
    return 2 if place not in misses else int(earlier < spare)


@pytest.mark.parametrize("length", range(1, 6))
def test_every_short_pair_against_a_counting_formula(length):
    words = ["".join(letters) for letters in product("abc", repeat=length)]
    for guess, answer in product(words, words):
        assert wordle(answer, guess) == [counted(guess, answer, at) for at in range(length)]


@given(st.lists(st.tuples(*[st.sampled_from("abcéß1")] * 2), min_size=1, max_size=100))
def test_each_letter_is_coloured_as_often_as_both_words_hold_it(columns):
    guess, answer = ("".join(word) for word in zip(*columns, strict=True))
    marks = score(guess, answer=answer)
    coloured = [letter for letter, mark in zip(guess, marks, strict=True) if mark]
    assert all(coloured.count(c) == min(guess.count(c), answer.count(c)) for c in guess)
    assert [mark == 2 for mark in marks] == [g == a for g, a in columns]
    assert score(normalize("NFD", f" {guess}\n"), answer=ENGLISH.word(answer).capitals) == marks


@pytest.mark.parametrize(
    ("word", "count"),
    [
        *[(one, 1) for one in ("é", "e\u0301", "ß", "ẞ", "İ", "ᾳ", "कि", "क्षि", "น้ำ", "שָׁ")],
        *[(one, 1) for one in ("👨‍👩‍👧", "👍🏽", "🇬🇧", "1️⃣", "\u1112\u1161\u11ab")],
        ("🇬🇧🇫🇷", 2),
        ("க்க", 2),
        ("ខ្មែរ", 2),
        ("वाक्ईश", 4),
        ("ကန္တ", 2),
        ("\ufeffab\u200bc\u00a0", 3),
        ("a" * 100, 100),
    ],
)
def test_a_tile_is_what_a_reader_sees_as_a_letter(word, count):
    assert len(tiles(word)) == count
    assert tiles(ENGLISH.word(word).capitals) == tiles(word)


@given(st.text(max_size=12))
def test_any_text_is_refused_or_has_one_stable_spelling(text):
    try:
        spelling = ENGLISH.word(text).key
    except WordleError:
        return
    assert list(tiles(spelling)) == list(tiles(text)) == list(tiles(normalize("NFD", text)))


@pytest.mark.parametrize(
    ("answer", "guess", "cause"),
    [
        ("allow", "lol", "The answer has 5 letters and the guess has 3."),
        ("", "a", "The answer is empty."),
        ("a", " \u200b", "The guess is empty."),
        ("a b", "abc", "The answer has a space inside"),
        ("abc", "a\x1bc", "unprintable"),
        ("allow", b"allow", "must be text"),
        ("a" * 101, "a" * 101, "limit is 100"),
        ("a", "é" * 10**6, "limit is 100"),
        ("a", "a" + "\u0301\u0323" * 10**6, "limit is 100"),
    ],
    ids=range(9),
)
def test_bad_words_name_the_cause(answer, guess, cause):
    with pytest.raises(ValueError, match=cause) as error:
        wordle(answer, guess)
    assert isinstance(error.value, WordleError)


def test_import_needs_only_the_standard_library():
    subprocess.run([sys.executable, "-S", "-c", "import wordle"], cwd=ROOT, check=True)


def test_a_yellow_claims_the_leftmost_spare_copy():
    assert match("abxx", "yaab")[1] == [1, 3, None, None]


def test_json_keeps_a_words_spelling(cli):
    assert cli("compare", "ΛΌΓΟΣ", "λόγος", "--format", "json").stdout.count("λόγος") == 2
