"""The solver's shortcuts give what the one scorer gives."""

import doctest
import random
import tracemalloc
from importlib import import_module
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle.rule.language import ENGLISH
from wordle.rule.rules import hard_refusal
from wordle.rule.scoring import Mark, Row, match
from wordle.solver import patterns
from wordle.solver.index import build_index
from wordle.solver.patterns import build_table
from wordle.solver.splits import SplitCounts
from wordle.solver.terms import impossible_letter, marks_of, pattern_of
from wordle.solver.wordset import members, set_of
from wordle.solver.work import finish


@st.composite
def word_lists(draw):
    length = draw(st.integers(2, 15))
    word = st.lists(st.sampled_from(["a", "b", "ß", "कि"]), min_size=length, max_size=length)
    texts = draw(st.lists(word.map("".join), min_size=1, max_size=8, unique=True))
    return [ENGLISH.word(text) for text in texts]


def index_of(tiled):
    return finish(build_index(tiled, len(tiled[0])))


def fitting(index, guess, marks):
    return list(members(index.fitting(Row(ENGLISH.word(guess), marks))))


def marks_for(guess, answers):
    return [match(guess, answer)[0] for answer in answers]


def numbers_of(wanted, marks):
    return [number for number, found in enumerate(marks) if found == wanted]


def random_words(count, length, letters):
    chance, alphabet = random.Random(count), [chr(0x4E00 + n) for n in range(letters)]
    return ["".join(chance.choices(alphabet, k=length)) for _ in range(count)]


@given(word_lists())
def test_bulk_scoring_equals_the_scorer(words):
    tiled = [word.tiles for word in words]
    table, index = finish(build_table(tiled, words[0].length)), index_of(tiled)
    counts = SplitCounts(index, index.all)
    for number in range(len(words)):
        counts.add_answer(number)
    ranked = list(counts.best_first())
    assert sorted(number for _, number in ranked) == list(range(len(words)))
    for count, number in ranked:
        guess, marks = tiled[number], marks_for(tiled[number], tiled)
        assert list(table.patterns(guess)) == list(map(pattern_of, marks))
        assert [marks_of(pattern, len(guess)) for pattern in table.patterns(guess)] == marks
        assert count == len(set(marks))
        row = Row(words[number], marks[0])
        assert list(members(index.fitting(row))) == numbers_of(marks[0], marks)
        legal = [n for n, word in enumerate(words) if not hard_refusal(word, [row])]
        assert list(members(index.allowed_after(row))) == legal


def test_the_index_equals_the_scorer_on_every_word_of_a_small_alphabet():
    words = ["".join(letters) for letters in product("abc", repeat=4)]
    index, marks = index_of(words), [marks_for(guess, words) for guess in words]
    for one, other in combinations(range(len(words)), 2):
        apart = [guess for guess, row in enumerate(marks) if row[one] != row[other]]
        assert index.apart(one, other) == set_of(apart)
    for guess, shown in product(range(len(words)), product(Mark, repeat=4)):
        assert fitting(index, words[guess], shown) == numbers_of(shown, marks[guess])


@pytest.mark.parametrize("letters", [32, 33, 1500])
def test_the_index_equals_the_scorer_on_a_large_alphabet(letters):
    words = random_words(3000, 3, letters)
    index = index_of(words)
    for guess in [*words[:2], *words[-2:], "xyz"]:
        marks = marks_for(guess, words)
        for shown in set(marks):
            assert fitting(index, guess, shown) == numbers_of(shown, marks)


def test_impossible_colourings_are_exactly_those_that_no_answer_gives():
    answers = ["".join(letters) for letters in product("abcdz", repeat=4)]
    for guess in ("abcd", "aabc", "abab", "aaab", "aaaa", "abca"):
        rows = [Row(ENGLISH.word(guess), marks) for marks in product(Mark, repeat=4)]
        possible = {row.marks for row in rows if not impossible_letter(row)}
        assert possible == set(marks_for(guess, answers))


def bytes_kept_by(action):
    tracemalloc.start()
    try:
        _kept = action()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def test_the_index_does_not_keep_a_set_for_each_letter_of_a_large_alphabet():
    words = random_words(20_000, 2, 10_000)
    assert bytes_kept_by(lambda: index_of(words)) < 5_000_000  # Those would take 20 MB or more.


@pytest.mark.parametrize("length", [5, 8, 9])
@pytest.mark.parametrize("letters", [256, 257])
def test_a_table_is_right_on_both_sides_of_what_fits_in_a_byte(length, letters):
    words = random_words(3500, length, letters)  # They are read in two batches.
    table = finish(build_table(words, length))
    for guess in [words[0], words[-1], words[1][-1] * length, "?" + words[2][1:]]:
        assert list(table.patterns(guess)) == list(map(pattern_of, marks_for(guess, words)))


def test_a_table_keeps_only_so_many_terms(monkeypatch):
    monkeypatch.setattr(patterns, "_CACHE_BYTES", 100_000)
    words = random_words(1000, 11, 300)
    table = finish(build_table(words, 11))
    assert bytes_kept_by(lambda: [max(table.patterns(word)) for word in words[:60]]) < 1_000_000


@pytest.mark.parametrize(
    "name",
    ["wordset", "columns", "index", "terms", "placings", "patterns", "splits", "tree.bounds"],
)
def test_the_worked_examples(name):
    results = doctest.testmod(import_module(f"wordle.solver.{name}"))
    assert results.attempted
    assert not results.failed
