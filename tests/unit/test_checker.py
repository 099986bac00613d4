"""What the checker says about wrong, odd and broken functions."""

import re
import sys
from operator import ne
from threading import Event, current_thread

import pytest

from tests.colouring_functions import MISTAKES, NAIVE, RIGHT, ending, joining, returning, written
from tools.provision import ROOT
from wordle.checker import check, console, watchdog, wording
from wordle.checker.cases import CASES
from wordle.checker.mistakes import SCORERS
from wordle.checker.pairs import spellings
from wordle.checker.verdict import SHAPES, Verdict
from wordle.rule.scoring import score
from wordle.text.rows import digits


@pytest.fixture
def checked(quick_check, monkeypatch):
    """Every verdict must also survive JSON, and have a sentence for each of its notes."""
    monkeypatch.setattr(console, "MAX_STEPS", 100_000)
    monkeypatch.setattr(console, "MAX_WRITES", 1000)

    def run(style, rule=RIGHT, function=None):
        verdict = quick_check(written(style, rule), function)
        assert Verdict.from_json(verdict.to_json()) == verdict
        assert str(verdict)
        return verdict

    return run


def test_the_shapes_are_as_many_as_the_verdict_says():
    assert sum(len(set(spellings(len(set(guess))))) for guess in spellings(0)) == SHAPES


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_named(checked, name):
    verdict = checked(returning("m"), MISTAKES[name][0])
    assert (verdict.status, verdict.mistake) == ("wrong", name)
    assert str(wording.MISTAKES[name]) in str(verdict)


def test_a_returned_dict_keyed_by_letter_is_that_mistake(checked):
    assert checked(returning("dict(zip(guess, m))"), NAIVE).mistake == "keyed-by-letter"


def test_the_short_table_catches_every_way_to_make_each_mistake():
    for scorer in (scorer for scorers in SCORERS.values() for scorer in scorers):
        assert any(tuple(scorer(a, g)) != marks for a, g, marks in zip(*CASES, strict=True))


def test_the_manuals_table_of_mistakes():
    row = r"^\| `(\S+)` \|.*\| (\w+) \| (\w+) \| (\d+) \| (\d+) \|"
    rows = re.findall(row, (ROOT / "docs/checking.md").read_text("utf-8"), re.MULTILINE)
    assert [name for name, *_ in rows] == list(SCORERS)
    for name, answer, guess, gives, truth in rows:
        assert digits(SCORERS[name][0](answer, guess)) == gives
        assert digits(score(guess, answer=answer)) == truth


WRONG = {
    "reversed": (returning("m[::-1]"), "Truth"),
    "sorted": (returning("sorted(m)"), "Truth"),
    "a sixth mark": (returning("[*m, 0]"), "It gave"),
    "only counts": (returning("m.count(2), m.count(1)"), "same output"),
    "no yellow": (joining("'BBG'"), "two colours alike"),
    "one place swapped": (returning("[*m[:4], [0, 2, 1][m[4]]]"), "In place 5"),
    "a short win": (returning("[2] * 4 if guess == answer else m"), "It gave [2, 2, 2, 2]"),
    "no result on a win": (returning("None if guess == answer else m"), "It gave None"),
    "a new mark": (returning("[12, *m[1:]] if guess[0] == guess[1] else m"), "It gave [12"),
    "constant": (returning("[0] * 5"), "same output"),
    "swapped colour words": (joining("['grey', 'green', 'yellow']", " "), "contradicts"),
    "swapped squares": (joining("'⬛🟩🟨'"), "contradicts"),
    "swapped codes": (joining("'BGY'"), "contradicts"),
    "swapped terminal colours": (joining(r"[f'\033[{n}m{c}' for n in (0, 32, 33)]"), "contradicts"),
    "swapped names": (
        "def f(secret, attempt):\n    guess, answer = secret, attempt\n    RULE\n    return m",
        "secret and attempt were swapped",
    ),
    "an exception": (
        ending("1 / (len(set(guess)) - 4)", "return m"),
        "ZeroDivisionError: division by zero\nLine 12: 1 / (len(set(guess)) - 4)",
    ),
}


@pytest.mark.parametrize("name", WRONG)
def test_an_unknown_mistake_gets_an_example_and_its_cause(checked, name):
    style, said = WRONG[name]
    verdict = checked(style)
    assert (verdict.status, verdict.mistake, bool(verdict)) == ("wrong", None, False)
    assert verdict.example.got != verdict.example.expected
    assert said in str(verdict)


UNCHECKED = {
    "syntax": ("def f(guess, answer)\n    pass", "syntax error on line 1"),
    "a null byte": ("\0", "syntax error"),
    "too long": ("#" * 1_000_001, "longer than"),
    "empty": ("", "No function"),
    "no result": (ending("pass"), "gave None"),
    "a refusal": (returning("'Not a word'"), "could not be read"),
    "a cipher": (returning("hash(tuple(m))"), "could not be read"),
    "a loop": (ending("while True: pass"), "Line 12: while True"),
    "endless output": (ending("while True: print(m)"), "prints without end"),
    "input": (ending("input()"), "EOFError"),
    "exit": (ending("raise SystemExit"), "SystemExit"),
    "memory": (ending("ALL.extend(m)", "return ALL", head="ALL = []"), "remembers"),
    "late memory": (
        ending("N.append(1)", "return m if len(N) < 1500 else [0] * 5", head="N = []"),
        "remembers",
    ),
    "a missing library": (returning("[Fore.X] * 5", "from absent import Fore"), "sets Fore"),
    "a colour of its own": (joining("'⬛🟩🟦'"), "contradicts"),
    "further arguments": (
        ending("return m", parameters="guess, answer, board"),
        "def adapter(answer, guess):\n    return f(guess, answer, ...)",
    ),
    "a copied answer": (
        ending("return m, L", head="answer = 'crane'\nL = list(answer)", parameters="guess"),
        "adapter",
    ),
}


@pytest.mark.parametrize("name", UNCHECKED)
def test_what_cannot_be_checked_says_why(checked, name):
    style, said = UNCHECKED[name]
    streams = sys.stdin, sys.stdout, sys.gettrace()
    verdict = checked(style)
    assert verdict.status == "unchecked"
    assert said in str(verdict)
    assert (sys.stdin, sys.stdout, sys.gettrace()) == streams


def test_two_functions_are_offered_and_either_can_be_chosen(checked):
    both = returning("m") + "\n" + written(returning("m"), NAIVE).replace("def f", "def g")
    assert checked(both).choices == checked(both, function="h").choices == ("f", "g")
    assert [checked(both, function=name).status for name in "fg"] == ["right", "wrong"]


def test_other_lengths_and_case_are_only_remarks(checked):
    verdict = checked(ending("while len(m) == 6 or guess.isupper(): pass", "return m"))
    assert verdict.right
    assert "passed a sample with 4/8 letters" in str(verdict)
    assert "did not pass with 6 letters.\nRemark: it did not pass in the other" in str(verdict)


def test_a_right_verdict_shows_its_order_and_legend(checked):
    said = str(checked(returning("[[0, 2, 1][x] for x in m]")))
    assert "f(guess, answer)" in said
    assert "0 is grey, 2 is yellow, 1 is green" in said


def test_check_takes_a_function_and_its_failure_reads_well(quick_check):
    def naive(answer, guess):
        return [2 if g == a else int(g in answer) for g, a in zip(guess, answer, strict=True)]

    with pytest.raises(AssertionError) as failure:
        assert check(naive).right
    whole = r"Wrong: naive .* guess \w{5}. It gives \d{5}, and the truth is \d{5}. .* any-yellow"
    assert re.search(whole, str(failure.value))
    assert [check(other).status for other in (None, len)] == ["unchecked"] * 2


def test_check_returns_even_if_the_function_cannot_be_interrupted(monkeypatch):
    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.05)
    monkeypatch.setattr(watchdog, "_INTERRUPTIONS", 2)
    streams, release, threads = (sys.stdin, sys.stdout), Event(), []

    def waits(answer, guess):
        threads.append(current_thread())
        release.wait(30)

    verdict = check(waits)
    assert (sys.stdin, sys.stdout) == streams
    release.set()
    for thread in threads:
        thread.join()
    assert "did not finish within 0.05 s" in str(verdict)
    assert (sys.stdin, sys.stdout) == streams


def test_the_example_is_the_simplest_and_real_pairs_are_counted(checked):
    verdict = checked(returning("[0 if x == 2 else x for x in m[:3]] + m[3:]"))
    assert sum(map(ne, verdict.example.got, verdict.example.expected, strict=True)) == 1
    verdict = checked(returning("m"), NAIVE)
    assert sum(map(bool, verdict.example.expected)) == 1
    assert 0.05 < verdict.wrong_real_pairs / verdict.real_pairs < 0.3


def test_a_second_row_that_contradicts_the_first_is_not_overlooked(checked):
    style = ending("print(*m)", "if guess[0] == guess[1]: print('or', *m[::-1])")
    assert checked(style).status == "wrong"


def test_a_global_answer_is_put_back(quick_check):
    exec(written(ending("return m", head="answer = 'crane'", parameters="guess")), scope := {})
    assert check(scope["f"]).right
    assert scope["answer"] == "crane"
