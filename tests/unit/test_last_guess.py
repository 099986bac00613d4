"""Every lost game costs the same, so the end of a game is played to win."""

import random
from collections import defaultdict
from itertools import product

import pytest

from tests.unit.small_lists import rows_of, small_engine
from wordle import score
from wordle.rule.language import ENGLISH
from wordle.rule.rules import CLASSIC, Mode, Rules
from wordle.solver import evaluate, suggest
from wordle.solver.advice import advise
from wordle.solver.estimate import LOSS
from wordle.solver.hints import HintLevel, hint
from wordle.solver.library import shipped_engine
from wordle.solver.openers import best_openers
from wordle.solver.position import position_after
from wordle.solver.review import review
from wordle.solver.work import finish
from wordle.words.shipped import english

ENGINE = shipped_engine(5, ENGLISH)
word = ENGLISH.word
FIVE = ("audio", "waltz", "tangy", "eater", "catch")
ATCH = {"batch", "hatch", "match", "patch"}


def skills(solver, answer, guesses, rules=CLASSIC):
    result = finish(review(solver, word(answer), rows_of(answer, *guesses), rules))
    return [turn.skill for turn in result.turns]


def test_only_a_word_that_can_win_is_suggested_last():
    rows = rows_of("hatch", *FIVE)
    advice = finish(advise(ENGINE, rows, CLASSIC))
    assert {best.word for best in advice.suggestions[:4]} == ATCH
    assert all(best.chance > 0 for best in advice.suggestions)
    assert advice.last_guess
    said = finish(hint(ENGINE, word("hatch"), rows, CLASSIC, HintLevel.BEST_GUESS))
    assert "last guess" in str(said.message)
    assert advice.suggestions[0].word.upper() in str(said.message)


def test_with_a_turn_to_spare_a_word_that_cannot_win_is_best():
    advice = finish(advise(ENGINE, rows_of("hatch", *FIVE), Rules(turns=7)))
    assert (advice.suggestions[0].chance, advice.last_guess) == (0, False)


def test_the_last_guess_in_hard_mode_is_a_common_word():
    rows = rows_of("tiger", "crane", "peril", "rider", "mixer", "fiber")
    assert {"tiger", "hiker"} <= {best.word for best in suggest(rows, hard=True)[:3]}


@pytest.mark.parametrize(("last", "skill"), [("hatch", 100), ("batch", 100), ("blimp", 0)])
def test_skill_on_the_last_turn(last, skill):
    assert skills(ENGINE, "hatch", [*FIVE, last])[5] == skill


def test_a_longer_game_is_reviewed_as_one_that_allowed_its_rows():
    assert skills(ENGINE, "hatch", [*FIVE, "blimp", "hatch"])[5:] == [100, 100]


@pytest.mark.parametrize("extra", [1, 2, 6])
def test_a_row_after_the_sixth_may_be_the_last(extra):
    found = suggest(rows_of("hatch", *FIVE, *["audio"] * extra))
    assert {best.word for best in found[:4]} == ATCH


def test_of_equally_likely_last_guesses_the_one_that_tells_most_is_first():
    solver = small_engine("aaa", "bbb", "ccc", "abc")
    assert finish(advise(solver, [], Rules(turns=1))).suggestions[0].word == "abc"


def small_game(seed):
    """Weights, an answer, a first row, and the words that it leaves."""
    chance = random.Random(seed)
    words = chance.sample(["".join(tiles) for tiles in product("abcdef", "ab", "abc")], 14)
    weights = {each: chance.choice([2, 3, 5, 10]) for each in words}
    answer, first = words[0], "z" + words[0][1] + "z"
    left = [each for each in words if score(first, answer=each) == score(first, answer=answer)]
    return weights, answer, first, left


def groups_after(guess, left):
    groups = defaultdict(list)
    for each in set(left) - {guess}:
        groups[score(guess, answer=each)].append(each)
    return groups.values()


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seed", range(12))
def test_the_last_turn_follows_the_chance_of_winning(seed, mode):
    weights, answer, first, left = small_game(seed)
    solver, rules, rows = small_engine(**weights), Rules(mode, turns=2), rows_of(answer, first)
    total = sum(map(weights.get, left))
    chances = {each: weights[each] / total if each in left else 0 for each in weights}
    found = [best.word for best in finish(advise(solver, rows, rules)).suggestions]
    assert list(map(chances.get, found)) == sorted(map(chances.get, left), reverse=True)[:8]
    said = finish(hint(solver, word(answer), rows, rules, HintLevel.BEST_GUESS))
    assert said.message.arguments["word"] == found[0].upper()
    for guess, chance in chances.items():
        skill = skills(solver, answer, [first, guess], rules)[1]
        assert skill == pytest.approx(100 * chance / max(chances.values()), abs=0.501)


@pytest.mark.parametrize("seed", range(25))
def test_costs_on_the_last_turn_but_one_are_those_of_brute_force(seed):
    weights, answer, first, left = small_game(seed)
    solver, rows = small_engine(**weights), rows_of(answer, first)
    position = finish(position_after(solver, rows, Rules(turns=3)))

    def cost(guess):
        groups = [[weights[each] for each in group] for group in groups_after(guess, left)]
        missed, lost = sum(map(sum, groups)), sum(sum(group) - max(group) for group in groups)
        return 1 + (missed + LOSS[Mode.NORMAL] * lost) / sum(map(weights.get, left))

    for guess in weights:
        assert finish(position.cost(word(guess))) == pytest.approx(cost(guess))
    assert cost(finish(position.best_guesses())[0]) == pytest.approx(min(map(cost, weights)))


def test_hard_mode_sees_a_trap_before_it_closes():
    # After SPILT, more words are left than the look ahead could otherwise follow to the end.
    trap = [each for each in english(5).answers if each.endswith("ound")]

    def strategy(clues):
        return suggest(clues, hard=True)[0].word if clues else "spilt"

    assert len(trap) >= 7
    assert evaluate(strategy, trap, mode="hard").lost == []


def test_hard_mode_has_its_own_openers():
    assert [best.word for best in suggest(hard=True)] == list(english(5).hard_openers)
    assert [best.word for best in suggest()] == list(english(5).openers)
    assert english(5).hard_openers != english(5).openers


def test_the_hard_opener_breaks_up_a_trap():
    trap = [letter + "at" for letter in "bcdfghm"]
    solver = small_engine("bcd", **dict.fromkeys(trap, 1000))
    assert best_openers(solver, Mode.HARD)[0] == "bcd"
