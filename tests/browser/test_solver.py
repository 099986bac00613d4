import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    button,
    clipboard,
    expect_accessible,
    expect_marks,
    field,
    play,
    puzzle,
)
from wordle.solver import suggest


def expect_suggestions(page, clues, hard=False):
    words = [best.word.upper() for best in suggest(clues, hard)]
    expect(page.locator("tbody .chip")).to_have_text(words)
    expect(page.locator(".view")).to_have_attribute("aria-busy", "false")
    return words


def test_solve_by_tapping_and_by_keyboard(tabs):
    page = tabs.open("#solve")
    expect_suggestions(page, [])
    field(page, "Guess").fill("CRANE")
    page.keyboard.press("Enter")
    for place in (2, 4, 4):
        page.locator("[data-mark]").nth(place).click()
    expect_suggestions(page, [("crane", "00102")])
    field(page, "Hard mode").check()
    best = expect_suggestions(page, [("crane", "00102")], hard=True)[0]
    expect(page).to_have_url(re.compile("hard=1&guess=crane&marks=00102$"))
    page.locator("tbody .chip").first.click()
    page.keyboard.type("22222")
    expect(page.locator(".why")).to_have_text(f"Solved: the word is {best}.")
    page.go_back()
    expect_marks(page, "00102")
    field(page, "Guess").fill("22221")
    page.keyboard.press("Enter")
    expect(page.locator(".why")).to_contain_text("Row 1 (CRANE) is impossible")


def test_a_focused_tile_of_solve_changes_colour_with_space_and_enter(tabs):
    page = tabs.open("#solve?guess=crane&marks=00000")
    page.locator("[data-mark]").first.focus()
    page.keyboard.press("Space")
    expect_marks(page, "10000")
    for key in ("Enter", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect_marks(page, "21000")


def test_solve_names_the_rows_that_contradict(tabs):
    page = tabs.open("#solve?guess=crane&marks=00000&guess=cable&marks=20000")
    expect(page.locator(".why")).to_contain_text("row 1 (CRANE) and row 2 (CABLE)")
    field(page, "Guess").fill("slate")
    page.keyboard.press("Enter")
    expect_marks(page, "00000 20000 00000")
    expect(page.locator(".problem")).to_contain_text("row 1 (CRANE) and row 2 (CABLE)")
    page.goto(f"{tabs.pages.url}#solve?guess=crane&marks=00000&guess=crane&marks=22222")
    expect(page.locator(".problem")).to_contain_text("row 1 (CRANE) and row 2 (CRANE)")


def test_hints_mark_the_game_and_review_is_one_click_away(tabs, cli):
    page = tabs.open(puzzle("abide"))
    play(page, "crane")
    for said in ("words still fit", "the letter B", "The best guess now"):
        button(page, "Hint").click()
        expect(page.locator(".why")).to_contain_text(said)
    page.reload()
    expect_marks(page, "00102")
    play(page, "abide")
    button(page, "Share").click()
    assert "2/6 (3 hints)" in clipboard(page)
    page.locator(".result").get_by_role("link", name="Review").click()
    native = json.loads(cli("review", "abide", "crane", "abide", "--format", "json").stdout)
    ratings = [str(part[key]) for part in (native, *native["turns"]) for key in ("skill", "luck")]
    expect(page.locator(".ratings b")).to_have_text(ratings)
    expect(page.locator(".engine .row")).to_have_text([w.upper() for w in native["engine_game"]])
    expect(page.locator(".chart .yours")).to_have_count(2)


def test_a_typed_game_and_a_pasted_grid(tabs):
    page = tabs.open("#review")
    field(page, "Answer").fill("<b>xy")
    page.locator("#played").fill(",")
    expect(page.locator(".why")).to_contain_text("Type your guesses")
    page.locator("#played").fill("crane, <i>xy\n<b>xy")
    expect_marks(page, "00000 20222 22222")
    expect(page.locator(".why")).to_contain_text("not in the word list")
    expect(page.locator(".findings h2").nth(2)).to_have_text("2. <I>XY")
    field(page, "Answer").fill("crane")
    page.locator("#played").fill("Wordle 1,234 2/6\n\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩")
    expect(page.locator(".chips").first).to_contain_text("CRATE")
    expect(page).to_have_url(re.compile("grid="))
    page.reload()
    expect(page.locator(".chips").last).to_have_text("CRANE")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible(tabs, scheme):
    context = tabs.context(color_scheme=scheme)
    for fragment in (
        "#solve?guess=crane&marks=00102",
        "#review?answer=abide&guess=crane&guess=abide",
        "#review?answer=abide&grid=🟩⬛🟨⬛🟩",
    ):
        page = tabs.open(fragment, context=context)
        expect(page.locator('[aria-busy="false"] .findings .card').first).to_be_visible()
        expect_accessible(page)
