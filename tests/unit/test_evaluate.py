import io
import subprocess
import sys
from math import isnan

import pytest

from wordle import score
from wordle.errors import (
    GuessLengthError,
    LengthError,
    ModeError,
    OptionError,
    UnknownWordError,
    WordError,
)
from wordle.solver import evaluate, suggest
from wordle.words.shipped import english

SIX = ["allow", "those", "crane", "moist", "jumpy", "fjord"]


def in_order(*guesses):
    return lambda clues: guesses[len(clues)]


def test_the_mean_counts_the_games_won_and_the_rest_are_lost():
    result = evaluate(in_order(*SIX), ["ABIDE", "allow", "fjord", "those", "those", "pizza"])
    assert result.distribution == {1: 1, 2: 2, 3: 0, 4: 0, 5: 0, 6: 1}
    assert (result.games, result.mean, result.lost) == (6, 11 / 4, ["abide", "pizza"])


def test_with_no_game_won_there_is_no_mean():
    assert isnan(evaluate(in_order(*SIX), ["abide"]).mean)


def test_the_suggestions_are_a_strategy():
    result = evaluate(lambda clues: suggest(clues)[0].word, iter(["allow", "those"]))
    assert result.lost == []
    assert 2 <= result.mean <= 5


def test_the_shipped_answers_are_played_and_each_position_is_asked_once():
    asked = []
    result = evaluate(lambda clues: asked.append(clues) or SIX[len(clues)])
    expected = {
        tuple((guess, score(guess, answer=answer)) for guess in SIX[:played])
        for answer in english(5).answers
        for played in range(6)
        if answer not in SIX[:played]
    }
    assert sorted(asked) == sorted(expected)
    assert result.games == len(english(5).answers)
    assert len(repr(result)) < 200
    assert evaluate(lambda _: "word", length=4).games == len(english(4).answers)


@pytest.mark.parametrize(
    ("second", "error", "cause"),
    [
        ("zzzzz", UnknownWordError, "not in the word list"),
        ("cat", GuessLengthError, "5 letters"),
        ("jumpy", ModeError, "Hard mode: Place 5 must be E"),
        (None, WordError, "must be text, not NoneType"),
    ],
)
def test_an_illegal_guess_names_the_game(second, error, cause):
    with pytest.raises(error, match=f"game of THOSE, guess 2 .*{second}.*{cause}"):
        evaluate(in_order("crane", second), ["crane", "those"], mode="Hard")


def test_the_answers_and_a_users_own_guesses_are_accepted():
    assert evaluate(in_order("zorba"), ["Zorba"]).mean == 1
    assert evaluate(in_order("zzz", "ΛΌΣ"), ["λός"], guesses=["ZZZ"]).mean == 2
    with pytest.raises(UnknownWordError):
        evaluate(in_order("crane"), ["those"], guesses=["allow"])


def test_a_strategys_own_error_passes_through_with_the_game():
    with pytest.raises(IndexError) as raised:
        evaluate(in_order("crane"), ["those"])
    assert raised.value.__notes__ == ["This was guess 2 in the game of THOSE."]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"answers": "allow"}, OptionError, "list of words"),
        ({"answers": []}, OptionError, "no answers"),
        ({"length": 3}, OptionError, "no answers"),
        ({"answers": ["allow", "cat"]}, LengthError, "ALLOW and CAT"),
        ({"answers": ["allow", ""]}, WordError, "Word 2 of `answers` is empty"),
        ({"mode": "easy"}, OptionError, "normal, hard or strict"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        evaluate(in_order(*SIX), **arguments)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(terminal, monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream := io.StringIO())
    stream.isatty = lambda: terminal
    with pytest.raises(IndexError):
        evaluate(in_order("allow"), ["allow", "those", "crane"])
    assert stream.getvalue() == ("Game 1 of 3\rGame 2 of 3\r           \r" if terminal else "")


def test_the_solver_loads_it_only_when_asked():
    code = "import sys, wordle.solver; sys.exit('wordle.solver.evaluation' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
