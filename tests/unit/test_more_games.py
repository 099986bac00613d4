"""Several boards and the adversary: in Python, in Play's controller and in a terminal."""

import random
from collections import Counter
from datetime import date

import pytest

from tests.unit.fakes import FakeSite, PlayTab
from wordle import WordleError, score
from wordle.app.play.ending import figures_of, next_games
from wordle.app.play.results import outcome, shared_result
from wordle.app.play.statistics import StatisticsController
from wordle.app.play.unfinished import unfinished_games
from wordle.game import Game
from wordle.game.puzzles import Adversary
from wordle.rule.language import ENGLISH
from wordle.saves import encoding
from wordle.saves.history import export_history, import_history
from wordle.saves.saves import Saves
from wordle.words import accepted, answers
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule

URL = "https://a.example/"


def shared(tab):
    return str(shared_result(tab.controller.lobby, tab.controller.session))


def named_figures(tab):
    figures = figures_of(tab.controller.lobby, tab.controller.session.record.series)
    return {str(name): str(value) for name, value in figures.named}


def listing(text):
    return Lexicon.of_answers([ENGLISH.word(word) for word in text.split()])


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_each_guess_goes_to_every_unsolved_board(boards):
    game = Game.random(seed=1, boards=boards)
    first, *others = game.answers
    assert (len({first, *others}), game.rules.turns) == (boards, boards + 5)
    game = game.play(first).play("mamma")
    assert list(map(len, game.boards)) == [1] + [2] * len(others)
    for answer, board in zip(game.answers, game.boards, strict=True):
        assert [row.marks for row in board] == [score(row.guess, answer=answer) for row in board]
    for answer in others:
        assert not game.over
        game = game.play(answer)
    assert game.won


def test_several_boards_refuse_what_they_cannot_be():
    for make, cause in [
        (lambda: Game.random(boards=3), "1, 2, 4 or 8 boards"),
        (lambda: Game.daily(boards=4, mode="hard"), "normal mode"),
        (lambda: Game(["cat", "crane"]), "equally long"),
    ]:
        with pytest.raises(WordleError, match=cause):
            make()


def test_a_days_boards_never_change_and_never_hold_its_single_word():
    assert Game.daily("2027-01-04", boards=8).answers[:3] == ("twirl", "mania", "shoot")
    schedule = Schedule("id").from_day(date(2027, 1, 1), ["cat", "dog", "hen", "zebra"])
    for day in (date(2027, 1, number) for number in range(1, 9)):
        assert {schedule.word(day), "zebra"}.isdisjoint(schedule.words(day, 2, ENGLISH))
    with pytest.raises(WordleError, match="too few words"):
        schedule.words(date(2027, 1, 1), 4, ENGLISH)


def test_each_number_of_boards_has_its_own_daily_game_and_statistics(fake_site):
    tab = PlayTab(fake_site, "boards=2")
    assert tab.game.answers == Game.daily("2027-01-02", boards=2).answers
    assert named_figures(tab.play(*tab.game.answers))["Streak"] == "1"
    assert "Two boards" not in [str(link.label) for link in next_games(tab.controller.lobby, None)]
    for query in ("", "boards=4", "boards=2&day=2027-01-01", "boards=2&practice"):
        assert not tab.open(query).game.guesses
        assert named_figures(tab)["Played"] == ("1" if "day" in query else "0")
    assert "1, 2, 4 or 8" in tab.open("boards=3").said


def test_a_preferred_hard_mode_does_not_reach_several_boards(fake_site):
    tab = PlayTab(fake_site).do("mode", "hard")
    assert tab.open("boards=4").do("mode", "strict").game.mode == "normal"
    assert tab.open("practice").game.mode == "hard"


def test_a_shared_practice_game_opens_the_same_words_for_a_friend():
    for query in ("practice", "practice&boards=4"):
        tab = PlayTab(FakeSite(url=URL), query).lose()
        friend = PlayTab(FakeSite("2027-02-03T09:00"), shared(tab).partition("#play?")[2])
        assert friend.game.answers == tab.game.answers
        assert not any(answer in shared(tab).lower() for answer in tab.game.answers)


def test_the_result_of_several_boards_is_told_and_shared():
    tab = PlayTab(FakeSite(url=URL), "boards=2")
    first, second = tab.game.answers
    speech = str(tab.play("mamma", first).controller.speech)
    assert speech.startswith(f"Board 1 is solved. Board 2: {first.upper()}: ")
    assert str(outcome(tab.lose().game)) == f"You missed {second.upper()}."
    assert shared(tab) == (
        "Wordle in Python · Two boards · 2 Jan 2027 · X/7\n\n⬜🟩 2\n⬜⬜⬜⬜⬜⬜⬜ X\n\n"
        f"{URL}#play?day=2027-01-02&boards=2"
    )
    assert second.upper() in tab.do("select", 0, 0, 1).said


@pytest.mark.parametrize("seed", range(5))
def test_the_adversary_keeps_the_most_words_and_never_lies(seed):
    chance, game, left, shown = random.Random(seed), Game.adversary(), answers(5), []
    while not game.over:
        guess = chance.choice(accepted(5) if len(shown) < 2 else left)
        sizes = Counter(score(guess, answer=word) for word in left)
        game = game.play(guess)
        shown.append(game.rows[-1].marks)
        left = [word for word in left if score(guess, answer=word) == shown[-1]]
        assert game.puzzle.words_left == len(left) == max(sizes.values())
    assert (game.won, left) == (True, [game.answer])
    assert shown == [score(guess, answer=game.answer) for guess in game.guesses]


@pytest.mark.parametrize(
    ("words", "guess", "kept"),
    [("cat cot", "cat", "cot"), ("cab tab", "cut", "tab"), ("tic mud", "cut", "tic")],
)
def test_a_tie_goes_to_fewer_greens_whatever_the_lists_order(words, guess, kept):
    for lexicon in (listing(words), listing(" ".join(reversed(words.split())))):
        assert Adversary(lexicon, lexicon.answers).after(ENGLISH.word(guess)).answers == (kept,)


def test_a_tie_in_greens_goes_to_fewer_yellows():
    lexicon = listing("bcx xay")
    assert Adversary(lexicon, lexicon.answers).after(ENGLISH.word("abc")).answers == ("xay",)


def test_the_adversary_has_no_limit_and_remembers_the_best(fake_site):
    tab = PlayTab(fake_site, "adversary=1").play(*["mamma"] * 14)
    assert (tab.game.over, tab.game.tally) == (False, "14/∞")
    assert "words left" in str(tab.controller.speech)
    tab = PlayTab(fake_site, "adversary=1")
    assert len(tab.game.guesses) == 14
    lengths = []
    for _ in range(2):
        while not tab.game.over:
            tab.play(tab.game.answer)
        lengths.append(len(tab.game.guesses))
        assert named_figures(tab)["Your best"] == str(min(lengths))
        tab.open("adversary=1")
    assert len(fake_site.store.under("game:")) == 2


def test_a_saved_adversary_keeps_its_rows_when_the_list_changes(fake_site):
    tab = PlayTab(fake_site, "adversary=1").play("slate", "crony")
    record = encoding.parse(encoding.dump(tab.controller.session.record))
    assert record.game(listing("slate crony react")).rows == tab.game.rows


def test_two_tabs_share_one_adversary(fake_site):
    one = PlayTab(fake_site, "adversary=1").play("slate")
    two = PlayTab(fake_site, "adversary=1").play("crony")
    assert one.play("humid").game.rows[:2] == two.game.rows
    assert len(fake_site.store.under("game:")) == 1


def test_hints_work_in_both_and_give_no_letter_against_the_adversary(fake_site):
    boards = PlayTab(fake_site, "boards=4").play("slate")
    assert len({boards.do("hint").said for _ in range(3)}) == 3
    adversary = PlayTab(fake_site, "adversary=1").play("slate")
    hints = [adversary.do("hint").said for _ in range(3)]
    assert not any("letter" in hint or "place" in hint for hint in hints)
    assert len(set(hints)) == 2


def test_the_new_games_are_exported_imported_and_reached_again(fake_site):
    for query in ("boards=8", "boards=2&practice=6", "adversary=1"):
        PlayTab(fake_site, query).play("planet" if "6" in query else "slate")
    elsewhere = FakeSite()
    history = export_history(Saves(fake_site.store), "english").encode()
    assert import_history(history, Saves(elsewhere.store), "english") == (3, 0)
    tab = PlayTab(elsewhere)
    games = unfinished_games(tab.controller.lobby)
    assert [len(tab.go(game.address).game.boards) for game in games] == [1, 2, 8]
    dialog = StatisticsController(tab.controller)
    dialog.on_puzzle("adversary")
    assert (dialog.series.name, dialog.figures.saved) == ("practice-adversary", 1)


def test_a_finished_game_shows_its_words_meaning_and_not_before(fake_site):
    tab = PlayTab(fake_site, "day=2027-01-01")
    assert tab.controller.meanings == []
    [(word, meaning)] = tab.win().controller.meanings
    assert (word, "vote" in meaning.definition) == ("voter", True)


def test_the_terminal_plays_both(cli):
    words = " ".join(Game.daily("2027-01-01", boards=4).answers)
    done = cli("play", "--boards", "4", "--day", "2027-01-01", input=words)
    assert "You got them all in 4 guesses." in done.stdout
    assert "words left" in cli("play", "--adversary", input="slate").stdout
    assert "normal mode" in cli("play", "--boards", "2", "--hard", input="").stderr
