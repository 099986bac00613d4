from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from wordle import Mark, score
from wordle.rule.letters import tiles
from wordle.rule.modes import hard_refusal
from wordle.rule.scoring import Row
from wordle.solver.index import build_index
from wordle.solver.patterns import PatternTable
from wordle.solver.splits import SplitCounts
from wordle.solver.terms import impossible_letter, pattern_of
from wordle.solver.wordset import members
from wordle.solver.work import finish


@st.composite
def word_lists(draw):
    length = draw(st.integers(2, 15))
    word = st.lists(st.sampled_from(["a", "b", "ß", "कि"]), min_size=length, max_size=length)
    return draw(st.lists(word.map("".join), min_size=1, max_size=8, unique=True))


@given(word_lists())
def test_bulk_scoring_equals_the_scorer(words):
    tiled = [tiles(word) for word in words]
    table, index = PatternTable(len(tiled[0]), tiled), finish(build_index(tiled, len(tiled[0])))
    counts = SplitCounts(index, index.all)
    for number in range(len(words)):
        counts.add_answer(number)
    for count, number in counts.best_first():
        guess = words[number]
        marks = [score(guess, answer=answer) for answer in words]
        assert list(table.patterns(tiles(guess))) == list(map(pattern_of, marks))
        assert count == len(set(marks))
        row = Row(tiles(guess), marks[0])
        assert list(members(index.fitting(row))) == [
            n for n, m in enumerate(marks) if m == marks[0]
        ]
        legal = [n for n, word in enumerate(tiled) if not hard_refusal(word, [row])]
        assert list(members(index.allowed_after(row))) == legal


def test_impossible_colourings_are_exactly_those_that_no_answer_gives():
    answers = ["".join(letters) for letters in product("abcdz", repeat=4)]
    for guess in ("abcd", "aabc", "abab", "aaab", "aaaa", "abca"):
        real = {score(guess, answer=answer) for answer in answers}
        every = product(Mark, repeat=4)
        assert {marks for marks in every if not impossible_letter(Row(guess, marks))} == real
