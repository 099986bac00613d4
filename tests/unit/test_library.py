"""`Game` and the word lists, as someone who writes a bot or a variant uses them."""

import copy
import doctest
import json
import pickle
from datetime import date, datetime

import pytest

import wordle.game
import wordle.message
from tests.unit.fakes import FakeSite, PlayTab
from wordle import Mark, WordleError, errors
from wordle.game import Game, Puzzle
from wordle.game.puzzles import PUZZLES
from wordle.rule import languages
from wordle.rule.language import ENGLISH, Language
from wordle.rule.scoring import row_for
from wordle.words import accepted, answers, shipped


@pytest.mark.parametrize("module", [wordle.game, wordle.message])
def test_the_docstrings_examples(module):
    results = doctest.testmod(module)
    assert (results.failed, results.attempted > 0) == (0, True)


def test_a_game_never_changes():
    start = Game("ALLOW", mode="Hard")
    game = start.play(" Lolly ")
    assert (start.rows, game.rows, game.mode) == ((), (("lolly", (1, 1, 2, 0, 0)),), "hard")
    assert (game.over, game.play("allow").won, game.resign().over) == (False, True, True)
    assert {game, start.play("lolly"), copy.deepcopy(game)} == {pickle.loads(pickle.dumps(game))}
    assert "allow" not in repr(game)
    with pytest.raises(AttributeError):
        game.guesses = ()
    with pytest.raises(AttributeError):
        del game.guesses


def test_a_key_keeps_its_best_mark():
    assert Game("slate").play("shows").key_marks["s"] is Mark.CORRECT
    assert Game("slant").play("slate").play("basic").key_marks["s"] is Mark.CORRECT


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "error", "cause"),
    [
        ("normal", "crane", "slate", "cra", errors.GuessLengthError, "Not enough letters"),
        ("normal", "crane", "slate", "", errors.GuessLengthError, "Not enough letters"),
        ("normal", "crane", "slate", "cranes", errors.LengthError, "Too many letters"),
        ("normal", "crane", "slate", None, errors.WordError, "must be text"),
        ("normal", "crane", "slate", "zzzzz", errors.UnknownWordError, "ZZZZZ is not in the word"),
        ("normal", "crane", "crane", "slate", errors.GameOverError, "over"),
        ("hard", "cynic", "cecum", "candy", errors.ModeError, "needs two Cs"),
        ("hard", "crane", "slate", "adobe", errors.ModeError, "Place 3 must be A"),
        ("hard", "crane", "north", "rapid", errors.ModeError, "needs N"),
        ("strict", "crane", "slate", "shade", errors.ModeError, "has no S, as SLATE showed"),
        ("strict", "crane", "north", "nacre", errors.ModeError, "N cannot be in place 1"),
        ("strict", "float", "balsa", "alarm", errors.ModeError, "only one A"),
        ("easy", "crane", "slate", "crane", errors.OptionError, "normal, hard or strict"),
    ],
)
def test_refusals_have_a_type_and_say_why(mode, answer, first, second, error, cause):
    with pytest.raises(error, match=cause):
        Game(answer, mode=mode).play(first).play(second)


def test_hard_mode_lets_greys_and_misplaced_yellows_through():
    assert Game("crane", "hard").play("north").play("NORTH").guesses == ("north", "north")


def test_six_misses_lose():
    game = Game("crane")
    for _ in range(6):
        assert not game.over
        game = game.play("slate")
    assert (game.over, game.won) == (True, False)


def test_which_guesses_are_accepted():
    assert Game("ΛΌΓΟΣ").play("ΑΑΑΑΑ").play("λόγος").rows[-1].guess == "λόγος"
    own = Game("cat", accepted=["DOG"])
    assert own.play("dog").play("cat").won
    with pytest.raises(errors.UnknownWordError):
        own.play("hen")
    with pytest.raises(errors.OptionError):
        Game("cat", accepted="dog")


def test_daily_and_random_games():
    days = [date(2027, 1, 1), datetime(2027, 1, 1, 23, 59), "2027-01-01"]
    assert {Game.daily(day).answer for day in days} == {"voter"}
    assert Game.random(seed=1, length=6) == Game.random(seed=1, length=6)
    assert len({Game.random(seed=seed).answer for seed in range(5)} & set(answers(5))) == 5
    for impossible in (lambda: Game.random(length=3), lambda: Game.daily(date(2020, 1, 1))):
        with pytest.raises(WordleError):
            impossible()


def test_the_word_lists():
    assert set(answers(5)) < set(accepted(5))
    assert (answers(6) == tuple(sorted(answers(6))), answers(3)) == (True, ())


def test_rows_and_games_draw_as_tiles_in_a_notebook():
    game = Game("<b>").play("<i>")
    for drawn in (game, game.rows, game.rows[0]):
        assert "&lt; green, I grey" in drawn._repr_html_()
    assert "empty grid: 6 tries" in Game("crane")._repr_html_()


class ThreeBoards(Puzzle):
    name, parameters, boards, turns = "three", (("boards", "3"),), 3, 8


def test_a_new_kind_of_puzzle_is_one_class(monkeypatch):
    monkeypatch.setitem(PUZZLES, ThreeBoards.name, ThreeBoards)
    site = FakeSite()
    tab = PlayTab(site, "boards=3").play("mamma")
    reloaded = PlayTab(site, "boards=3").play(*tab.game.answers)
    assert (reloaded.game.won, list(map(len, reloaded.game.boards))) == (True, [2, 3, 4])
    assert not PlayTab(site).game.guesses


@pytest.mark.parametrize(
    ("rules", "answer", "guess", "marks"),
    [
        ({"lower": {"I": "ı", "İ": "i"}, "upper": {"i": "İ"}}, "KİTAP", "kitap", (2,) * 5),
        ({"lower": {"I": "ı", "İ": "i"}, "upper": {"i": "İ"}}, "ILIK", "ilık", (0, 2, 2, 2)),
        ({"same": {"ם": "מ", "ן": "נ"}}, "שלום", "מלון", (1, 2, 2, 0)),
        ({"same": {"á": "a"}}, "ÁÑO", "ano", (2, 0, 2)),
    ],
)
def test_letter_rules_are_data(rules, answer, guess, marks):
    letters = Language(**Language("xx", **rules).data)
    assert row_for(letters.word(guess), answer=letters.word(answer)).marks == marks
    assert letters.word(answer).capitals == answer


def test_a_new_language_is_only_files(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(shipped, "PACKS", tmp_path)
    (tmp_path / "qq.json").write_text(json.dumps({"same": {"á": "a"}}))
    (tmp_path / "qq").mkdir()
    (tmp_path / "qq/5.txt").write_text("[answer 9]\nárbol\n[guess 1]\nperro\n", "utf-8")
    tab = PlayTab(FakeSite(language=languages.language_named("qq")), "practice=5")
    assert "not in the word list" in tab.play("crane").said
    assert (tab.open("practice=5").controller.guess("arbol"), tab.game.won) == (None, True)
    assert tab.game.rows[-1].guess.capitals == "ÁRBOL"
    assert ENGLISH.word("árbol").key == "árbol"
