"""The first screen, the turning of the tiles, the end of a game, and the larger games."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    button,
    choose,
    clipboard,
    expect_accessible,
    expect_marks,
    field,
    figures,
    play,
    puzzle,
    ready,
)
from wordle import words
from wordle.game import Game

PHONE = {"width": 390, "height": 844}
# With their rate at nothing, animations end only when the test ends them.
FINISH = "document.getAnimations().forEach(animation => animation.finish())"


def test_the_first_screen_shows_an_example_before_python_and_gives_way_to_typing(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open(wait=False, viewport=PHONE)
    expect(page.locator(".board.example")).to_have_text("BALSA")
    expect(page.get_by_text("the A in place 2 already used it").first).to_be_visible()
    expect(page.get_by_role("link", name="Play today’s word")).to_be_in_viewport()
    assert page.locator("[data-mark]").count() == 0
    field(page, "Answer").fill("a")
    expect(page.locator(".example:visible")).to_have_count(0)


@pytest.mark.parametrize("fragment", ["boards=4", "practice=7", "adversary=1"])
def test_a_games_boards_have_their_shape_before_python(tabs, pages, fragment):
    pages.faults["wasm"] = "held"
    page = tabs.open(f"#play?{fragment}", wait=False, viewport=PHONE)
    page.keyboard.type("ab")
    parts = page.locator("[data-board], .current, .keyboard, .bar")
    before = [part.bounding_box() for part in parts.all()]
    expect(page.locator(".current").last).to_have_text("AB")
    pages.release.set()
    expect(ready(page).locator(".boards[data-blank]")).to_have_count(0)
    assert [part.bounding_box() for part in parts.all()] == before


def test_the_keys_and_the_result_wait_for_the_tiles_and_typing_does_not(tabs):
    page = tabs.open(puzzle("crane"), reduced_motion="no-preference")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    key = page.locator('[data-key="a"]')
    page.keyboard.type("slate\ncr")
    expect_marks(page, "00202")
    expect(page.locator(".current")).to_have_text("CR")
    expect(key).to_have_attribute("data-mark", "correct")
    expect(key).to_have_class("key")
    page.evaluate(FINISH)
    expect(key).to_have_class("key correct")
    play(page, "ony", "crane")
    expect_marks(page, "00202 22020 22222")
    page.evaluate(
        FINISH.replace("getAnimations()", "querySelector('.flip').getAnimations({subtree: true})")
    )
    expect(page.locator('[data-key="c"]')).to_have_class("key")
    page.evaluate(FINISH)
    expect(page.locator(".cheer")).to_have_count(1)
    expect(page.locator(".result")).to_be_hidden()
    page.evaluate(FINISH)
    expect(page.locator(".result")).to_contain_text("wading bird")


def test_a_wide_screen_has_the_reasons_and_hints_beside_the_board(tabs):
    page = tabs.open(puzzle("crane"))
    play(page, "slate")
    button(page, "Hint").click()
    expect(page.locator(".hints li")).to_contain_text("still fit")
    expect(page.locator(".reasons li").first).to_contain_text("The answer has no S.")
    board = page.locator("[data-board]").bounding_box()
    assert page.locator(".reasons").bounding_box()["x"] > board["x"] + board["width"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_boards_fold_away_and_each_key_shows_every_board(tabs, scheme):
    game = Game.daily("2027-01-01", boards=8)
    game = game.play("slate").play(game.answers[0])
    page = tabs.open("#play?day=2027-01-01&boards=8", viewport=PHONE, color_scheme=scheme)
    play(page, *game.guesses)
    expect(
        page.get_by_role("group", name="Board 1 is solved.").locator(".row:visible")
    ).to_have_count(1)
    expect(page.locator("#speech")).to_contain_text("Board 8: ")
    cells = page.locator('[data-key="e"] .cells i')
    names = ["absent", "present", "correct"]
    expect(cells).to_have_class(["", *(names[board.key_marks["e"]] for board in game.boards[1:])])
    page.locator("[data-board]").nth(2).locator("[data-mark]").first.click()
    expect(page.locator('[data-number="3"] .chosen')).to_have_count(1)
    expect_accessible(page)
    play(page, *game.answers[1:])
    expect(page.locator(".meanings p")).to_have_count(8)
    expect_accessible(page)


def test_the_adversary_counts_its_words_and_hints_come_in_both_games(tabs):
    page = tabs.open("#play")
    choose(page, "Adversary")
    play(page, *["slate"] * 13)
    left = Game.adversary().play("slate").puzzle.words_left
    expect(page.locator(".name")).to_have_text(f"{left} words left")
    expect(page.locator(".current")).to_be_in_viewport()
    for game in ("Adversary", "Two boards"):
        choose(page, game)
        ready(page)
        for count in (1, 2, 3):
            button(page, "Hint").click()
            expect(page.locator(".hints li")).to_have_count(count)


def test_a_streak_is_carried_over(tabs):
    context = tabs.context()
    context.clock.install(time=datetime.fromisoformat("2027-01-01T12:00Z"))
    page = tabs.open("#play", context=context)
    button(page, "Statistics").click()
    button(page, "Carry a streak over").click()
    for label, text in [("Played", "200"), ("Win %", "90"), ("Streak", "12")]:
        field(page, label).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".carried")).to_contain_text("200 games")
    button(page, "Close").click()
    play(page, "voter")
    assert figures(page) == ["201", "90%", "13", "13"]


def test_solve_lists_every_word_and_a_review_is_shared_without_letters(tabs):
    page = tabs.open("#solve?guess=crane&marks=00100")
    button(page, "Show all the words left").click()
    expect(page.locator(".all-words")).to_contain_text("ZAPPY")
    field(page, "Common words only").check()
    page.wait_for_function("location.hash.includes('common=1')")
    page.goto(f"{tabs.pages.url}#review?guess=slate&guess=crane")
    button(page, "Share without the letters").click()
    assert "🟩🟩🟩🟩🟩" in (shared := clipboard(page))
    assert "crane" not in shared.lower()


def test_the_row_being_typed_stays_in_view_when_the_boards_scroll(tabs):
    answers = Game.daily("2027-01-01", boards=8).answers
    page = tabs.open("#play?day=2027-01-01&boards=8", viewport={"width": 360, "height": 600})
    play(page, *[word for word in words.answers()[:20] if word not in answers][:11])
    page.keyboard.type("cra")
    current = page.locator(".current").first
    expect(current).to_have_text("CRA")
    expect(current).to_be_in_viewport(ratio=0.99)
