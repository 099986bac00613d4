"""Every style is read, and a verdict on a mutant agrees with a direct comparison."""

import ast
from copy import copy
from functools import cache
from itertools import product

import pytest

from tests.colouring_functions import MISTAKES, NAIVE, STYLES, returning, written
from tools.provision import ROOT
from wordle import wordle
from wordle.checker import check
from wordle.checker.source import check_source
from wordle.words import answers


@pytest.mark.parametrize("style", STYLES)
def test_a_right_function_is_right_in_any_style(quick_check, style):
    assert quick_check(written(STYLES[style])).right


@pytest.mark.parametrize("style", STYLES)
def test_the_naive_rule_is_named_in_any_style_and_its_test_tells_them_apart(
    quick_check, style, capsys
):
    verdict = quick_check(written(STYLES[style], NAIVE))
    assert (verdict.status, verdict.mistake) == ("wrong", "any-yellow")
    answer, guess, expected, got, _ = verdict.example
    assert {answer, guess} <= set(answers())
    assert list(expected) == wordle(answer, guess) != list(got)
    if style not in ("a whole game", "a global from a file"):  # These cannot be imported.
        run_pasted(written(STYLES[style]), verdict.test, capsys)
        with pytest.raises(AssertionError):
            run_pasted(written(STYLES[style], NAIVE), verdict.test, capsys)


PROGRAMS = (ROOT / "tests/whole_programs.txt").read_text("utf-8").split("\n=== ")[1:]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.split(" | ")[0])
def test_whole_programs(quick_check, program):
    heading, source = program.split("\n", 1)
    _, status, said = heading.split(" | ")
    verdict = quick_check(source)
    assert verdict.status == status, str(verdict)
    assert said in str(verdict)


def run_pasted(source, test, capsys):
    scope = {}
    exec(f"{source}\n{test}", scope)
    [function] = [value for name, value in scope.items() if name.startswith("test_")]
    function(*[capsys] * function.__code__.co_argcount)


def test_in_full_a_right_function_passes():
    verdict = check(wordle)
    assert (verdict.right, verdict.wrong_shapes) == (True, 0)


def test_in_full_the_wrong_shapes_are_counted(request):
    for name in MISTAKES if request.config.option.all_shapes else ["one-yellow"]:
        rule, count = MISTAKES[name]
        verdict = check_source(written(returning("m"), rule))
        assert (verdict.mistake, verdict.wrong_shapes) == (name, count)


def test_in_full_a_fault_in_one_shape_is_found_in_real_words():
    rare = "guess[0] == guess[3] != answer[0] and guess[1:] == answer[1:] and len({*guess}) == 4"
    verdict = check_source(
        written(returning(f"[1, *m[1:]] if {rare} and answer[0] == guess[2] else m"))
    )
    assert (verdict.status, verdict.wrong_shapes, verdict.mistake) == ("wrong", 1, None)


def test_in_full_a_special_letter_is_found():
    rule = "guess = guess.replace('xx', 'x-').replace('zz', 'z-')\nRULE"
    verdict = check_source(written(returning("m"), written(rule)))
    assert (verdict.status, verdict.wrong_shapes) == ("wrong", 0)
    assert "zz" in verdict.example.guess or "xx" in verdict.example.guess


ORIGINAL = """
def f(guess, answer):
    marks = [0] * 5
    spare = {}
    for i in range(0, 5):
        if guess[i] == answer[i]:
            marks[i] = 2
        else:
            spare[answer[i]] = spare.get(answer[i], 0) + 1
    for i in range(0, 5):
        if marks[i] != 2 and spare.get(guess[i], 0) > 0:
            marks[i] = 1
            spare[guess[i]] -= 1
    return marks
"""


def replacements(node):
    match node:
        case ast.Constant(int(number)):
            return [ast.Constant(number - 1), ast.Constant(number + 1)]
        case ast.Name("guess" | "answer" as name):
            return [ast.Name("guess" if name == "answer" else "answer")]
        case ast.Name("i", ast.Load()):
            return [ast.parse(text, mode="eval").body for text in ("0", "i - 1", "i + 1")]
        case ast.cmpop():
            return [
                op() for op in (ast.Eq, ast.NotEq, ast.Gt, ast.GtE, ast.Lt) if op is not type(node)
            ]
        case ast.operator():
            return [op() for op in (ast.Add, ast.Sub, ast.Mult) if op is not type(node)]
        case ast.BoolOp(_, values):
            return [*values, ast.BoolOp(ast.Or(), values)]
        case ast.stmt() if not isinstance(node, ast.FunctionDef):
            return [ast.Pass()]
    return []


def variants(node):
    """Each tree that differs from this one in a single node."""
    yield from replacements(node)
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for at, child in enumerate(children):
            for other in variants(child) if isinstance(child, ast.AST) else ():
                changed = [*children[:at], other, *children[at + 1 :]]
                setattr(tree := copy(node), field, changed if children is value else other)
                yield tree


@cache
def truths():
    """Real words, and all pairs over three letters."""
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    pairs = [*product(answers()[::50], repeat=2), *product(words, words)]
    return [(answer, guess, wordle(answer, guess)) for answer, guess in pairs]


def agrees_directly(source):
    """A mutant may write a colour in a new way, if it always does and no two become alike."""
    exec(source, scope := {})
    seen = set()
    try:
        for answer, guess, marks in truths():
            seen.update(zip(marks, scope["f"](guess, answer), strict=True))
            if len(seen) > 3:
                return False
    except Exception:
        return False
    return len(dict(seen)) == len({written for _, written in seen}) == 3


def test_each_mutants_verdict_agrees_with_a_direct_comparison(quick_check):
    mutants = sorted({ast.unparse(tree) for tree in variants(ast.parse(ORIGINAL))})
    verdicts = {source: quick_check(source) for source in mutants}
    for source, verdict in verdicts.items():
        assert verdict.right == agrees_directly(source), source
        assert verdict.status != "wrong" or verdict.example, source
        # Only a mutant that never gives any marks may go unjudged.
        kinds = {cause.kind for cause in verdict.causes}
        assert verdict.status != "unchecked" or "raised" in kinds or "return" not in source, source
    statuses = [verdict.status for verdict in verdicts.values()]
    assert statuses.count("right") >= 3 and statuses.count("wrong") >= 50
