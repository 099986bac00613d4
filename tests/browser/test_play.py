import re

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
    in_menu,
    marks_of,
    play,
    puzzle,
    ready,
)

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
CRANE = puzzle("crane")


def test_a_game_by_keyboard_alone(tabs):
    page = tabs.open(CRANE)
    play(page, "sla")
    expect(page.locator(".why")).to_contain_text("Not enough letters")
    play(page, "zz")
    expect(page.locator(".why")).to_have_text("SLAZZ is not in the word list.")
    for key in ("Backspace", "Backspace", "Control+b", "Alt+b", "Meta+b", "1", "t", "E", "x"):
        page.keyboard.press(key)
    play(page, "")
    expect_marks(page, "00202")
    expect(page.locator("#speech")).to_have_text(re.compile("^SLATE: S grey, L grey, A green"))
    expect(page.locator('[data-key="a"]')).to_have_attribute("data-mark", "correct")
    page.keyboard.press("Tab")
    expect(page.locator(".why")).to_have_text("S is grey: The answer has no S.")
    play(page, "crane")
    expect(button(page, "Share")).to_be_focused()
    page.keyboard.press("Enter")
    assert clipboard(page).endswith(
        f" · 2/6\n\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩\n\nPuzzle code: {CRANE.partition('=')[2]}"
    )


def test_a_game_by_touch_on_a_small_phone(tabs):
    context = tabs.context(**PHONE)
    context.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    page = tabs.open(CRANE, context=context)
    for _ in range(6):
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
            320,
            568,
        ]
        for key in [*"slate", "Enter"]:
            page.locator(f'.key[data-value="{key}"]').tap()
    expect(page.locator(".result h2")).to_have_text("The word was CRANE.")
    button(page, "Share").tap()
    assert "X/6" in page.wait_for_function("window.shared").json_value()


@pytest.mark.parametrize(
    "breakage",
    [
        "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }",
        "delete Navigator.prototype.share; delete Navigator.prototype.clipboard",
    ],
)
def test_failed_sharing_shows_the_text_selected(tabs, breakage):
    context = tabs.context(**PHONE)
    context.add_init_script(breakage)
    page = tabs.open(CRANE, context=context)
    play(page, "crane")
    button(page, "Share").click()
    expect(field(page, "Text to copy")).to_be_focused()
    assert "1/6" in page.evaluate("getSelection().toString()")


def test_enter_after_clicking_keys_or_the_tab_submits_once(tabs):
    page = tabs.open(CRANE)
    for letter in "slate":
        page.locator(f'[data-key="{letter}"]').click()
    page.keyboard.press("Enter")
    expect(page.locator("[data-board]")).to_have_text("SLATE")
    page.get_by_role("link", name="Play", exact=True).click()
    play(page, "north")
    expect(page.locator("[data-board]")).to_have_text("SLATENORTH")
    expect(page.locator("[data-board] [data-mark]")).to_have_count(10)


def test_presses_before_python_are_played_in_order(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open(CRANE, wait=False)
    play(page, "slate")
    page.keyboard.type("nox")
    page.keyboard.press("Backspace")
    page.locator('[data-key="r"]').click()
    page.keyboard.type("th\ncr")
    expect(page.locator("[data-board]")).to_have_text("SLATENORTHCR")
    before = [page.locator(part).bounding_box() for part in (".keyboard", ".current")]
    pages.release.set()
    expect_marks(ready(page), marks_of("crane", "slate", "north"))
    expect(page.locator(".current")).to_have_text("CR")
    assert [page.locator(part).bounding_box() for part in (".keyboard", ".current")] == before


def test_composed_letters_arrive(tabs):
    page = tabs.open(puzzle("zoé", listed=False))
    expect(page.locator(".why")).to_contain_text("any 3 letters are accepted")
    page.keyboard.type("ZO")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.insertText", {"text": "e\u0301"})
    play(page, "")
    expect_marks(page, "222")


def test_hard_mode_is_fixed_once_begun_and_starred_in_high_contrast(tabs):
    page = tabs.open(puzzle("cynic"))
    field(in_menu(page), "Mode").select_option("hard")
    play(page, "cecum", "candy")
    expect(page.locator(".why")).to_contain_text("needs two Cs")
    expect(field(page, "Mode")).to_be_disabled()
    button(page, "Settings").click()
    page.get_by_label("High-contrast colours").check()
    page.reload()
    play(ready(page), "cynic")
    button(page, "Share").click()
    assert "2/6*\n\n🟧⬛🟦⬛⬛" in clipboard(page)


def test_practice_loads_only_its_length_and_counts_apart(tabs, pages):
    page = tabs.open("#play?practice=7")
    assert [name[:14] for name, _ in pages.sent if "words" in name] == ["assets/words-7"]
    play(page, "abalone")
    page.reload()
    expect(ready(page).locator("[data-board]")).to_have_text("ABALONE")
    choose(page, "Give up")
    expect_accessible(page)
    button(page, "Show the word").click()
    assert figures(page) == ["1", "0%", "0", "0"]
    page.get_by_role("link", name="New word").click()
    expect_marks(page, "")
    choose(page, "Daily")
    expect(page.locator(".name")).to_contain_text("No.")
    assert figures(page)[0] == "0"


def test_a_challenge_code_is_made_pasted_and_checked(tabs, cli):
    page = tabs.open(CRANE[:-2])
    expect(page.locator(".why")).to_contain_text("cut off or damaged")
    choose(page, "Challenge")
    field(page, "Your word").fill("Crane")
    expect(field(page, "Code")).to_have_value(cli("link", "crane").stdout.strip().partition("=")[2])
    page.get_by_role("dialog").get_by_role("button", name="Share").click()
    assert "127.0.0.1" not in clipboard(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Control+v")
    expect(page.locator(".name")).to_have_text("A friend’s word")
    play(page, "crane")
    expect_marks(page, "22222")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible(tabs, scheme):
    page = tabs.open("#play", color_scheme=scheme)
    play(page, "slate", "round", "chimp")
    in_menu(page)
    expect_accessible(page)
    button(page, "Statistics").click()
    for name in ("Unfinished games", "Free up storage", "Carry a streak over"):
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_have_count(2)
        expect_accessible(page)
        page.keyboard.press("Escape")
    button(page, "Close").click()
    for name in ("Archive", "Challenge", "Statistics", "Help", "Settings"):
        if name in ("Statistics", "Settings"):
            button(page, name).click()
        else:
            choose(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        if name == "Challenge":
            field(page, "Your word").fill("crane")
        if name == "Settings":
            page.get_by_label("High-contrast colours").check()
        expect_accessible(page)
        button(page, "Close").click()
    play(page, "slate", "slate", "slate")
    expect_accessible(page)


def test_a_mode_chosen_early_or_after_a_hint_holds(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open(puzzle("crane"), wait=False)
    field(in_menu(page), "Mode").select_option("hard")
    pages.release.set()
    expect(field(ready(page), "Mode")).to_have_value("hard")
    button(page, "Hint").click()
    expect(page.locator(".why")).to_contain_text("still fit")
    field(in_menu(page), "Mode").select_option("strict")
    page.reload()
    play(ready(page), "slate", "shade")
    expect(page.locator(".why")).to_contain_text("Strict mode")


def test_a_challenges_word_is_gone_once_its_dialog_closes(tabs):
    page = tabs.open("#play")
    choose(page, "Challenge")
    field(page, "Or paste a friend’s code or link").press_sequentially("oops\n")
    expect(page.locator(".refusal")).to_contain_text("cut off")
    field(page, "Your word").fill("zebra")
    button(page, "Try it").click()
    expect(page.locator(".name")).to_have_text("A friend’s word")
    choose(page, "Challenge")
    expect(field(page, "Your word")).to_have_value("")
    expect(page.locator(".refusal")).to_be_empty()
