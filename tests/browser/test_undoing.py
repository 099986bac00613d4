"""No pointer, tab or key undoes the user's work."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, choose, expect_marks, field, in_menu, puzzle, ready


def test_the_open_views_tab_and_a_double_click_do_one_thing_at_most(tabs):
    page = tabs.open("#compare?answer=allow&guess=lolly&guess=slate&guess=al&guess=allow")
    page.get_by_role("link", name="Compare", exact=True).click()
    button(page, "Remove guess 2").dblclick()
    expect(page.locator("[data-board]")).to_have_text("LOLLYALALLOW")
    page.locator("[data-mark]").first.focus()
    page.keyboard.press("ArrowDown")  # The unfinished row is passed over.
    expect(page.locator(".why")).to_contain_text("A is green")
    button(page, "Step by step").dblclick()
    expect(page.locator(".steps")).to_be_visible()
    button(page, "Next").dblclick()
    expect(page.locator(".count")).to_contain_text("3 of")


def test_play_keeps_its_row_through_dialogs_and_its_hint_under_the_pointer(tabs):
    page = tabs.open(puzzle("abide"))
    page.keyboard.type("crane")
    button(page, "Statistics").dblclick()
    button(page, "Close").click()
    page.keyboard.press("Enter")
    expect_marks(page, "00102")
    button(page, "Hint").click()
    expect(page.locator(".why")).to_contain_text("still fit")
    page.locator("[data-mark]").first.hover()
    expect(page.locator(".why")).to_contain_text("still fit")
    page.locator('[data-key="o"]').dblclick()
    expect(page.locator(".current")).to_have_text("OO")


def test_letters_typed_on_a_solve_tile_go_to_the_guess_field(tabs):
    page = tabs.open("#solve?guess=crane&marks=00000")
    page.locator("[data-mark]").nth(4).dblclick()
    page.keyboard.type("bagel")
    expect(field(page, "Guess")).to_have_value("bagel")
    expect_marks(page, "00002")


def test_an_arrow_in_word_length_keeps_the_focus(tabs):
    page = tabs.open("#play?practice=5")
    field(in_menu(page), "Word length").focus()
    for length in (6, 7):
        page.keyboard.press("ArrowDown")
        expect(page.locator(".current .tile")).to_have_count(length)
    expect(field(page, "Word length")).to_be_focused()


def test_a_phones_keyboard_is_asked_for_in_one_game_and_a_composed_word_fills_one_row(tabs):
    page = tabs.open(puzzle("zoé", listed=False))
    button(page, "Keyboard").click()
    expect(field(page, "Your next word")).to_have_attribute("inputmode", "text")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "abc", "selectionStart": 3, "selectionEnd": 3})
    expect(page.locator(".current")).to_have_text("ABC")
    button(page, "Enter").click()
    page.locator('[data-key="z"]').click()
    expect(page.locator("[data-board]")).to_have_text("ABCZ")
    choose(page, "Daily")
    expect(field(page, "Your next word")).to_have_attribute("inputmode", "none")


@pytest.mark.parametrize("reload", [False, True])
def test_back_and_forward_never_uncover_a_hidden_answer(tabs, reload):
    context = tabs.context()
    context.add_init_script(
        """for (const name of ['pushState', 'replaceState']) {
            const write = history[name];
            history[name] = (state, _, address) => {
                if (/man/.test(address)) console.error(`The answer is in ${address}`);
                write.call(history, state, _, address);
            };
        }"""
    )
    page = tabs.open(context=context)
    page.get_by_role("link", name="BALSA").click()
    field(page, "Answer").fill("")
    page.keyboard.type("mango")
    field(page, "Hide the answer").check()
    field(page, "Guess").fill("tango")
    page.wait_for_url("**hide=1&guess=tango")
    if reload:
        page.reload()
    for move in (page.go_back, page.go_back, page.go_forward, page.go_forward):
        move()
        expect(field(ready(page), "Answer")).to_have_attribute("type", "password")
    expect_marks(page, "02222")
