"""Whole strategies: they are legal, optimal when they say so, and found within the budget."""

import random
from collections import defaultdict
from functools import cache

import pytest

from wordle.errors import OptionError
from wordle.rule.language import ENGLISH
from wordle.rule.rules import CLASSIC, Mode, Rules
from wordle.rule.scoring import row_for
from wordle.solver import tree
from wordle.solver.tree import build_tree, notebook, search
from wordle.solver.tree.bounds import NEVER
from wordle.solver.tree.nodes import GameTree, Node
from wordle.solver.tree.search import Budget, Search
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import english

HARD = Rules(Mode.HARD)
in_both_modes = pytest.mark.parametrize("rules", [CLASSIC, HARD], ids=["normal", "hard"])


def words_of(texts):
    return [ENGLISH.word(text) for text in texts]


def tree_for(answers, guesses=(), **options):
    return build_tree(Lexicon.of_answers(answers).with_guesses(guesses), **options)


def english_sample(count, length=5):
    return words_of(random.Random(count).sample(english(length).answers, count))


def differing_in_one_tile(count):
    return words_of(chr(0x4E00 + number) + "at" for number in range(count))


def replay(games, answers, guesses, rules):
    """A strategy sees only colours, plays only allowed words, and ends on the answer."""
    choices, guesses = {}, set(guesses)
    for answer, game in zip(answers, games, strict=True):
        assert game.index(answer) == len(game) - 1
        rows = ()
        for guess in game:
            assert guess in guesses
            assert choices.setdefault(rows, guess) == guess
            assert not rules.refusal(guess, rows)
            rows += (row_for(guess, answer=answer),)


def exhaustive_total(answers, guesses, rules, opener=None):
    scored = cache(lambda guess, answer: row_for(guess, answer=answer))
    legal = cache(lambda row: {word for word in guesses if not rules.refusal(word, [row])})

    def after(guess, left, allowed, turns):
        groups = defaultdict(list)
        for answer in left:
            groups[scored(guess, answer)].append(answer)
        if len(groups) == 1 and guess not in left and turns < rules.turns:
            return NEVER
        rests = [(row, tuple(group)) for row, group in groups.items() if group != [guess]]
        return len(left) + sum(best(rest, allowed & legal(row), turns - 1) for row, rest in rests)

    @cache
    def best(left, allowed, turns):
        if not turns or len(left) == 1:
            return 1 if turns else NEVER
        return min(after(guess, left, allowed, turns) for guess in allowed)

    root = tuple(answers), frozenset(guesses), rules.turns
    return after(opener, *root) if opener else best(*root)


def small_lists(seed):
    chance = random.Random(seed)
    pool = {"".join(chance.choices("abcdefg"[: 4 + seed % 4], k=2 + seed % 2)) for _ in range(40)}
    guesses = words_of(chance.sample(sorted(pool), min(24, len(pool))))
    return guesses[: chance.randint(1, 18)], guesses


@in_both_modes
@pytest.mark.parametrize("seed", range(25))
def test_the_search_matches_exhaustive_search(seed, rules):
    answers, guesses = small_lists(seed)
    strategy = tree_for(answers, guesses, rules=rules)
    replay(strategy.games(), answers, guesses, rules)
    assert (strategy.total, strategy.optimal) == (exhaustive_total(answers, guesses, rules), True)


@in_both_modes
@pytest.mark.parametrize("seed", range(25, 37))
def test_so_it_does_with_an_opener_few_turns_and_little_memory(seed, rules, monkeypatch):
    monkeypatch.setattr(notebook, "_MOST_BYTES", 3000)
    (answers, guesses), rules = small_lists(seed), rules._replace(turns=3 + seed % 3)
    strategy = tree_for(answers, guesses, opener=guesses[-1], rules=rules)
    replay(strategy.games(), answers, guesses, rules)
    assert {game[0] for game in strategy.games()} == {guesses[-1]}
    total = exhaustive_total(answers, guesses, rules, guesses[-1])
    assert (max(map(len, strategy.games())) <= rules.turns) == (total < NEVER)
    if total >= NEVER:
        total = exhaustive_total(answers, guesses, rules._replace(turns=20), guesses[-1])
    assert (strategy.total, strategy.optimal) == (total, True)


@in_both_modes
def test_words_that_rhyme_need_more_than_six_turns_and_are_proved_to(rules):
    strategy = tree_for(words_of(letter + "ills" for letter in "bcdfghjkmnpqrtvwxyz"), rules=rules)
    assert (strategy.total, strategy.optimal) == (sum(range(1, 20)), True)


@pytest.mark.parametrize(("count", "effort"), [(1100, 0), (search._DEEPEST + 5, 1)])
def test_games_too_long_for_recursion(count, effort, monkeypatch):
    monkeypatch.setattr(tree, "_MOST_STEPS", 3_000_000)
    answers = differing_in_one_tile(count)
    strategy = tree_for(answers, effort=effort)
    assert [game[-1] for game in strategy.games()] == answers
    assert (strategy.total, strategy.optimal) == (sum(range(count + 1)), False)


@in_both_modes
@pytest.mark.parametrize("steps", [0, 10_000, 60_000, 200_000])
def test_a_search_that_is_cut_off_anywhere_gives_a_whole_strategy(steps, rules, monkeypatch):
    monkeypatch.setattr(tree, "_MOST_STEPS", steps)
    answers, opener = english_sample(150, 4), ENGLISH.word("fuzz")
    strategy = tree_for(answers, opener=opener, rules=rules)
    replay(strategy.games(), answers, [*answers, opener], rules)
    assert {game[0] for game in strategy.games()} == {opener}
    assert not strategy.optimal


def test_the_search_keeps_to_its_budget_and_more_work_never_gives_a_worse_plan():
    answers, totals = [word.key for word in english_sample(130, 4)], []
    words = list(dict.fromkeys([*answers, *english(4).weights]))
    for steps in range(300_000, 1_000_000, 75_000):
        game = GameTree(words, len(answers), hard=False)
        found = Search(game, Node(game.answers, None), None, Budget(steps, steps), lambda *_: None)
        found.run()
        assert steps <= game.work < steps + 30_000
        totals += [found.plan.total] if found.plan else []
    assert totals == sorted(totals, reverse=True)
    assert totals[-1] < totals[0]


def test_words_keep_the_spelling_that_they_were_first_given():
    answers, guesses = words_of(["Λόγος", "νόμος", "λόγοσ"]), words_of(["νόμοσ"])
    strategy = tree_for(answers, guesses, opener=ENGLISH.word("ΓΆΜΟΣ"))
    assert list(strategy.games()) == [["γάμος", "λόγος"], ["γάμος", "νόμος"]]


def test_strict_mode_is_refused():
    with pytest.raises(OptionError, match="not strict"):
        tree_for(english_sample(3), rules=Rules(Mode.STRICT))


def test_given_lists_are_not_filtered_and_a_wrong_length_is_named(cli, tmp_path):
    words = ["crane", "slate", min(english(5).hurtful)]
    (path := tmp_path / "words.txt").write_text("\n".join(words))
    done = cli("tree", "--answers", path)
    assert [line.split()[-1] for line in done.stdout.splitlines()] == words
    assert "5 guesses" in done.stderr
    assert "proved optimal" in done.stderr
    path.write_text("crane\n\nslate\ncat\n")
    assert "line 4: CAT has 3 letters" in cli("tree", "--answers", path).stderr


def test_the_command_prints_words_in_their_spelling(cli):
    done = cli("tree", "--answers", "-", "--opener", "ΓΆΜΟΣ", input="Λόγος\nνόμος\n")
    assert done.stdout == "γάμος λόγος\nγάμος νόμος\n"


def test_a_negative_effort_is_refused(cli):
    assert "cannot be negative" in cli("tree", "--effort", "-1").stderr
