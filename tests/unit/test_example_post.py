"""The tutorial's code does what the tutorial says."""

import re
from html import unescape
from itertools import permutations, product

import pytest

from wordle import score
from wordle.site.example_post import example_post
from wordle.text.rows import digits

POST = example_post("https://a.example/").decode()
CODE = {
    name: unescape(re.sub("</?i>", "", text))
    for name, text in re.findall(r'<pre id="([\w-]+)"[^>]*>(.*?)</pre>', POST, re.DOTALL)
}
FIGURES = re.findall(r'<wordle-embed [^>]*answer="(\w+)" guess="(\w+)"(?: marks="(\d+)")?', POST)


def function(code):
    names = {}
    exec(code, names)
    return lambda guess, answer: digits(names["colours"](guess, answer))


def truth(guess, answer):
    return digits(score(guess, answer=answer))


def test_the_wrong_rows_are_what_the_code_above_them_gives():
    mistakes = [figure for figure in FIGURES if figure[2]]
    for name, (answer, guess, marks) in zip(["naive", "one-pass"], mistakes, strict=True):
        assert function(CODE[name])(guess, answer) == marks != truth(guess, answer)


def test_the_naive_rule_is_right_while_the_guess_repeats_no_letter():
    naive = function(CODE["naive"])
    for guess, answer in product(permutations("abcd"), product("abcde", repeat=4)):
        assert naive(guess, answer) == truth("".join(guess), "".join(answer))


@pytest.mark.parametrize(("guess", "answer"), [("speed", "abide"), ("balsa", "float")])
def test_counting_mends_what_the_post_says(guess, answer):
    assert function(CODE["naive"])(guess, answer) != truth(guess, answer)
    assert function(CODE["one-pass"])(guess, answer) == truth(guess, answer)


def test_two_passes_are_right():
    colours, words = function(CODE["two-passes"]), list(map("".join, product("abc", repeat=5)))
    assert all(colours(*pair) == truth(*pair) for pair in product(words, repeat=2))


def test_without_its_guard_the_second_pass_paints_over_a_green():
    unguarded = function(CODE["two-passes"].replace(" and not marks[i]", ""))
    assert (truth("ample", "apple"), unguarded("ample", "apple")) == ("20222", "20122")


def test_check_starts_from_the_naive_function():
    assert unescape(re.search('view="check".*?<pre[^>]*>(.*?)</pre>', POST)[1]) == CODE["naive"]
