import random
from collections import defaultdict
from functools import cache

import pytest

from wordle.rule.modes import hard_refusal
from wordle.rule.scoring import scored_row
from wordle.solver.tree import build_tree
from wordle.words.shipped import english


def replay(games, guesses, hard):
    """A strategy sees only colours, plays only allowed words, and ends on the answer."""
    choices = {}
    for answer, game in games.items():
        assert game.index(answer) == len(game) - 1
        rows = ()
        for guess in game:
            assert guess in guesses
            assert choices.setdefault(rows, guess) == guess
            assert not (hard and hard_refusal(guess, rows))
            rows += (scored_row(guess, answer=answer),)


def exhaustive_total(answers, guesses, hard):
    @cache
    def best(left, allowed, turns):
        if not turns:
            return 10**6
        totals = []
        for guess in allowed:
            groups = defaultdict(list)
            for answer in left:
                groups[scored_row(guess, answer=answer)].append(answer)
            if len(groups) > 1 or guess in left:
                totals.append(
                    len(left)
                    + sum(
                        best(tuple(group), still(allowed, row), turns - 1)
                        for row, group in groups.items()
                        if group != [guess]
                    )
                )
        return min(totals)

    def still(allowed, row):
        return tuple(word for word in allowed if not (hard and hard_refusal(word, [row])))

    return best(tuple(answers), tuple(guesses), 6)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_the_search_matches_exhaustive_search(seed, hard):
    chance = random.Random(seed)
    pool = {"".join(chance.choices("abcdefg"[: 4 + seed % 4], k=2 + seed % 2)) for _ in range(40)}
    guesses = chance.sample(sorted(pool), min(24, len(pool)))
    answers = guesses[: chance.randint(1, 18)]
    strategy = build_tree(answers, guesses, hard=hard)
    replay(strategy.games, guesses, hard)
    assert strategy.games.keys() == set(answers)
    assert (strategy.total, strategy.optimal) == (exhaustive_total(answers, guesses, hard), True)


def test_a_list_that_needs_more_than_six_turns_still_gets_a_tree():
    answers = [letter + "at" for letter in "bcdefghij"]
    assert build_tree(answers, answers).total == sum(range(1, 10))


@pytest.mark.parametrize("hard", [[], ["--hard"]])
def test_the_shipped_lists_tree_replays_and_claims_no_proof(cli, hard):
    done = cli("tree", "--opener", "SALET", *hard)
    games = {line.split()[-1]: line.split() for line in done.stdout.splitlines()}
    replay(games, english(5).weights, bool(hard))
    assert games.keys() == set(english(5).answers)
    assert {game[0] for game in games.values()} == {"salet"}
    assert max(map(len, games.values())) <= 6
    assert f"{sum(map(len, games.values())):,} guesses" in done.stderr
    assert "optimal" not in done.stderr


def test_given_lists_are_not_filtered_and_a_wrong_length_is_named(cli, tmp_path):
    words = ["crane", "slate", min(english(5).hurtful)]
    (path := tmp_path / "words.txt").write_text("\n".join(words))
    done = cli("tree", "--answers", path)
    assert [line.split()[-1] for line in done.stdout.splitlines()] == words
    assert "5 guesses" in done.stderr
    assert "proved optimal" in done.stderr
    path.write_text("crane\n\nslate\ncat\n")
    assert "line 4: CAT has 3 letters" in cli("tree", "--answers", path).stderr
