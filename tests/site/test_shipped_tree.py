"""`wordle tree` on the whole English list. It needs no Node, but is too slow for tests/unit."""

from tests.unit.test_tree import in_both_modes, replay, words_of
from wordle.rule.rules import Mode
from wordle.words.shipped import english


@in_both_modes
def test_the_shipped_lists_tree_replays(cli, rules):
    done = cli("tree", "--opener", "SALET", *["--hard"] * (rules.mode is Mode.HARD))
    games = [words_of(line.split()) for line in done.stdout.splitlines()]
    replay(games, words_of(sorted(english(5).answers)), english(5).weights, rules)
    assert {game[0] for game in games} == {"salet"}
    assert max(map(len, games)) <= 6
    assert f"{sum(map(len, games)):,} guesses" in done.stderr
    # In normal mode far more guesses are open than the search can try, so it must claim no proof.
    assert rules.mode is Mode.HARD or "optimal" not in done.stderr
