"""Play's controllers, driven as the page drives them."""

import json
from datetime import date

import pytest

from tests.unit.fakes import FakeSite, PlayTab
from wordle.app.controller import Command
from wordle.app.inbox import opening
from wordle.app.local_site import completed
from wordle.app.play.addresses import TODAY
from wordle.app.play.archive import ArchiveController
from wordle.app.play.challenge import ChallengeController
from wordle.app.play.results import shared_result
from wordle.app.play.statistics import StatisticsController
from wordle.app.play.unfinished import unfinished_games
from wordle.saves.history import export_history
from wordle.saves.record import USUAL
from wordle.saves.saves import Saves
from wordle.text.rows import HIGH_CONTRAST_SQUARES
from wordle.words.challenge import Challenge


def puzzle(word, listed=True):
    return f"puzzle={Challenge(word, listed).token}"


def shared(tab, *squares):
    return str(shared_result(tab.controller.lobby, tab.controller.session, *squares))


def figures(tab):
    """Played, win rate, streak and best streak."""
    return [str(value) for _, value in StatisticsController(tab.controller).figures.named]


def made(tab, word, *, any_guess=False):
    dialog = ChallengeController(tab.controller)
    dialog.on_word(word)
    dialog.on_any_guess(any_guess)
    completed(dialog.finish_job())
    return dialog


def test_typing_drops_what_cannot_be_in_a_guess(fake_site):
    tab = PlayTab(fake_site, puzzle("crane")).do("key", "S1 l!").do("erase").do("key", "LATEX")
    assert tab.controller.typed_letters == tuple("SLATE")
    assert PlayTab(fake_site, puzzle("r2-d2", False)).play("r2-d2").game.won


def test_a_refusal_keeps_the_row_and_goes_once_the_row_is_edited(fake_site):
    tab = PlayTab(fake_site, puzzle("crane")).play("slazz")
    assert (tab.said, tab.controller.session.draft) == ("SLAZZ is not in the word list.", "slazz")
    assert tab.do("erase").said == ""


def test_unfinished_composition_shows_in_the_row_and_is_not_typed(fake_site):
    tab = PlayTab(fake_site, puzzle("zoé", False)).do("key", "zo").do("compose", "´")
    assert tab.controller.typed_letters == ("Z", "O", "´")
    assert tab.do("key", "e\u0301").do("enter").game.won


def test_either_apostrophe_wins(fake_site):
    tab = PlayTab(fake_site)
    made(tab, "O’Brien").on_try()
    assert tab.send().play("o'brien").game.won


def test_two_tabs_play_one_game(fake_site, saves):
    one, two = PlayTab(fake_site, puzzle("crane")), PlayTab(fake_site, puzzle("crane"))
    one.do("mode", "hard").play("slate")
    assert two.do("mode", "normal").game.mode == "hard"
    two.play("brake")
    one.win()
    assert two.play("plane").said == "This game is over."
    (saved,), _ = saves.everything()
    assert json.loads(saved)["moves"] == ["slate", "brake", "crane"]


def test_reasons_keep_the_secret_until_the_end(fake_site):
    tab = PlayTab(fake_site, puzzle("crane")).play("north")
    assert tab.do("point", 0, 0).said == "N is yellow: The answer has N, but not in place 1."
    assert "CRANE" in tab.do("resign").do("point", 0, 0).said


def test_the_game_goes_on_when_storage_is_full_or_cleared(fake_site, storage):
    tab = PlayTab(fake_site, puzzle("crane")).play("slate")
    storage.room = 0
    assert tab.play("north").controller.site.store.failing
    storage.room = None
    storage.entries.clear()
    assert not tab.win().controller.site.store.failing
    assert PlayTab(FakeSite(storage=storage), puzzle("crane")).marks == "00202 10100 22222"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("day=2027-01-03", "3 January 2027 is not out yet"),
        ("day=2020-01-01", "first daily word"),
        ("day=soon", "no real date"),
        ("practice=9", "4, 5, 6, 7 or 8 letters"),
        ("puzzle=abc", "cut off or damaged"),
    ],
)
def test_an_address_with_no_game_says_why_and_its_tab_leads_to_today(fake_site, query, cause):
    tab = PlayTab(fake_site, query)
    assert (cause in tab.said, tab.controller.session) == (True, None)
    assert tab.do("resume").game.answer == "light"


def test_a_saved_day_opens_after_the_clock_is_set_back(fake_site):
    PlayTab(fake_site).win()
    fake_site.set_clock("2026-06-01")
    assert PlayTab(fake_site, "day=2027-01-02").game.won


def test_the_host_is_asked_before_each_daily_game_begins_and_only_then(fake_site):
    tab = PlayTab(fake_site)
    PlayTab(fake_site, "practice=5")
    assert fake_site.confirmations == 1
    fake_site.set_clock("2027-01-03T00:00:01")
    assert tab.do("tick").controller.day == date(2027, 1, 3)
    tab.play("slate")
    PlayTab(fake_site)
    assert fake_site.confirmations == 2


def test_a_game_across_midnight_counts_for_its_own_day(fake_site):
    tab = PlayTab(fake_site).play("slate")
    fake_site.set_clock("2027-01-03T00:01")
    assert tab.do("tick").said == "A new day has begun."
    assert tab.controller.address.get("day") == "2027-01-02"
    assert str(PlayTab(fake_site).controller.note.link.label) == "Finish yesterday’s game"
    assert figures(tab.win().open("").win())[2:] == ["2", "2"]


def test_a_hint_counts_once_and_outlasts_a_passing_pointer(fake_site):
    tab = PlayTab(fake_site, puzzle("abide")).play("crane").do("hint")
    assert "still fit" in tab.do("point", 0, 0).said
    assert "C is grey" in tab.do("select", 0, 0).said
    again = PlayTab(fake_site, puzzle("abide")).do("hint").do("hint")
    assert "the letter B" in again.said
    assert "2/6 (2 hints)" in shared(again.win())
    name = PlayTab(fake_site, puzzle("zorba", False)).do("hint").do("hint").do("hint")
    assert "(1 hint)" in shared(name.win())


def test_the_tab_of_the_game_on_the_board_changes_nothing(fake_site):
    for query in ("", "practice"):
        tab = PlayTab(fake_site, query).do("hint").do("key", "sl")
        before = tab.game.answer, tab.said, "sl"
        assert (tab.open(query).game.answer, tab.said, tab.controller.session.draft) == before


def test_a_hint_still_comes_if_its_games_tab_is_pressed_meanwhile(fake_site):
    assert "still fit" in PlayTab(fake_site).send(Command("hint"), opening(TODAY)).said


def test_a_reload_carries_a_draft_over_but_not_into_another_game(fake_site):
    tab = PlayTab(fake_site, puzzle("crane")).do("key", "sla")
    reloaded = PlayTab(fake_site).send(*tab.inbox.unfinished(tab.controller))
    assert reloaded.play("te").marks == "00202"
    tab.inbox.add(opening(TODAY))
    assert tab.inbox.unfinished(tab.controller) == [opening(TODAY)]


def test_shared_results():
    site = FakeSite(url="https://a.example/w/")
    tab = PlayTab(site).do("mode", "hard").play("slate", "light")
    link = "https://a.example/w/#play?day=2027-01-02"
    assert (
        shared(tab) == f"Wordle in Python · 2 Jan 2027 · 2/6*\n\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩\n\n{link}"
    )
    lost = PlayTab(FakeSite(), puzzle("crane")).play("north").do("resign")
    assert shared(lost, HIGH_CONTRAST_SQUARES).startswith(
        "Wordle in Python · Challenge · 2 Jan 2027 · X/6\n\n🟦⬛🟦⬛⬛\n\nPuzzle"
    )


def test_every_unfinished_game_can_be_reached_after_an_import(fake_site):
    elsewhere = FakeSite()
    for query, guess in [("practice=7", "abalone"), (puzzle("crane"), "slate"), ("", "north")]:
        PlayTab(elsewhere, query).play(guess)
    PlayTab(elsewhere, "practice=4").win()
    tab = PlayTab(fake_site)
    dialog = StatisticsController(tab.controller)
    dialog.take_history(export_history(Saves(elsewhere.store), "english").encode())
    assert (str(dialog.note.message), tab.game.guesses) == (
        "Imported 4 games; 0 already here.",
        ("north",),
    )
    assert ChallengeController(tab.controller).earlier.get("puzzle")
    links = unfinished_games(tab.controller.lobby)
    assert [*map(str, links[0][:2])] == ["Daily, 2 January 2027", "1 guess so far"]
    assert [tab.go(link.address).game.guesses[0] for link in links] == ["north", "slate", "abalone"]
    assert PlayTab(fake_site, "practice").game.guesses == ("abalone",)


def test_practice_begun_in_the_first_of_two_tabs_is_resumed(fake_site):
    first, _ = PlayTab(fake_site, "practice=5"), PlayTab(fake_site, "practice=5")
    first.play("mamma")
    assert PlayTab(fake_site, "practice=5").game == first.game


def test_a_new_practice_word_keeps_the_length(fake_site):
    PlayTab(fake_site, "practice=8").play("absolute")
    tab = PlayTab(fake_site, "practice=7").win()
    last = tab.game.answer
    assert (len(tab.open("practice").game.answer), tab.game.answer != last) == (7, True)


def test_deleting_a_kind_of_game_frees_its_storage_and_clears_the_board(fake_site, storage):
    PlayTab(fake_site).win()
    tab = PlayTab(fake_site, "practice=5").play("mamma")
    dialog = StatisticsController(tab.controller)
    assert "these games and their statistics" in str(dialog.deletion_warning)
    dialog.delete()
    assert (tab.send().game.guesses, len(storage.entries)) == ((), 1)


def test_the_maker_can_accept_any_guess_and_their_own_try_does_not_count(fake_site):
    tab = PlayTab(fake_site)
    made(tab, "pasta").on_try()
    assert "not in the word list" in tab.send().play("perro").said
    made(tab, "pasta", any_guess=True).on_try()
    assert tab.send().play("perro").win().marks == "20000 22222"
    assert figures(tab)[0] == "0"
    assert figures(tab.open(puzzle("crane")).win())[0] == "1"


def test_keys_after_a_pasted_code_go_to_that_game_however_early_they_come(fake_site):
    tab = PlayTab(fake_site)
    tab.send(Command("paste", (puzzle("crane"),)), Command("key", ("slate",)), Command("enter"))
    assert (tab.marks, tab.history[-1].has("puzzle")) == ("00202", True)
    assert PlayTab(fake_site).marks == ""


def test_the_archive_shows_how_each_day_went(fake_site):
    PlayTab(fake_site, "day=2026-12-25").win()
    PlayTab(fake_site, "day=2026-12-26").lose()
    archive = ArchiveController(fake_site, USUAL, date(2026, 12, 2), date(2027, 5, 5))
    assert [bool(day.address) for day in archive.days[:3]] == [True, True, False]
    archive.on_turn("-1")
    assert [day.outcome for day in archive.days[23:26]] == [None, "won", "lost"]
    assert (archive.days[0].address, archive.has_earlier, archive.has_later) == (
        None,
        False,
        True,
    )


def test_the_terminal_plays_from_a_pipe(cli):
    done = cli("play", "--day", "2027-01-01", "--hard", input="SLATE\r\n\nzzzzz crony\n?\nvoter\nx")
    assert (done.returncode, done.stderr.count("\n")) == (0, 2)
    assert "Hard mode: The guess needs T" in done.stderr
    assert " S   L   A  (T) (E)\n\n Q  W (E) R (T) Y " in done.stdout
    assert done.stdout.endswith("1 Jan 2027 · 2/6* (1 hint)\n\n⬛⬛⬛🟨🟨\n🟩🟩🟩🟩🟩\n")


def test_the_terminal_keeps_an_unfinished_games_word_and_names_a_bad_length(cli):
    done = cli("play", "--length", "7", input="abalone\n")
    assert "7-letter" in done.stdout
    assert done.stdout.endswith("left unfinished.\n")
    assert cli("play", "--length", "3", input="").returncode == 2
