"""Moving between views, and the frame that they share."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    button,
    choose,
    clipboard,
    expect_marks,
    field,
    play,
    puzzle,
    ready,
)

# As on a busy machine, where other tasks come between a change of address and its event.
LATE_HASHCHANGE = """addEventListener('hashchange', event => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    setTimeout(() => dispatchEvent(new Event('hashchange')), 300);
})"""


def test_each_tab_returns_to_where_it_was(tabs):
    page = tabs.open()
    page.keyboard.type("allow")
    field(page, "Guess").fill("lolly")
    page.get_by_label("Hide the answer").check()
    page.goto(tabs.pages.url + puzzle("crane"))
    expect_marks(page, "")
    play(page, "slate")
    expect_marks(page, "00202")
    for view, marks in (("Compare", "11200"), ("Solve", ""), ("Play", "00202")):
        page.get_by_role("link", name=view).click()
        expect_marks(page, marks)
        assert "allow" not in page.url
    choose(page, "Daily")
    expect_marks(page, "")
    choose(page, "Challenge")
    button(page, "Back to the last challenge").click()
    expect_marks(page, "00202")


def test_a_dialog_closes_on_back_or_a_press_outside(tabs):
    page = tabs.open()
    page.get_by_role("link", name="Play", exact=True).click()
    for dismiss in (lambda: page.mouse.click(2, 2), page.go_back):
        choose(page, "Help")
        expect(page.get_by_role("dialog")).to_be_visible()
        dismiss()
        expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(("width", "height"), [(844, 340), (568, 320)])
def test_play_fits_a_phone_on_its_side(tabs, width, height):
    page = tabs.open("#play", viewport={"width": width, "height": height})
    size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
    assert size == [width, height]
    assert page.locator("[data-board] .tile").first.bounding_box()["width"] > 35


def test_reasons_name_the_high_contrast_colours(tabs):
    page = tabs.open("#compare?answer=allow&guess=lolly")
    button(page, "Step by step").click()
    button(page, "Next").click()
    page.locator("[data-mark]").first.click()
    button(page, "Settings").click()
    page.get_by_label("High-contrast colours").check()
    button(page, "Close").click()
    expect(page.locator(".why")).to_contain_text("L is blue")
    assert not re.search("yellow|green", page.locator("main").aria_snapshot(), re.IGNORECASE)
    button(page, "Copy emoji").click()
    assert clipboard(page) == "🟦🟦🟧⬛⬛"


def test_a_view_that_arrives_just_as_it_is_left_still_works(tabs):
    context = tabs.context()
    context.add_init_script(LATE_HASHCHANGE)
    page = tabs.open(context=context)
    page.evaluate(
        """() => {
            const install = wordleHost.install;
            wordleHost.install = async name => {
                const paths = await install(name);
                if (name === 'review') location.hash = '#solve';
                wordleHost.install = install;
                return paths;
            };
            location.hash = '#review';
        }"""
    )
    expect(page.locator("tbody .chip").first).to_be_visible()
    page.goto(f"{tabs.pages.url}#review?answer=crane&guess=slate")
    expect(page.locator(".ratings").first).to_be_visible()


def test_keys_pressed_as_a_link_is_followed_go_to_the_new_game(tabs):
    page = tabs.open(puzzle("crane"))
    page.evaluate(
        """fragment => {
            location.hash = fragment;
            for (const key of [...'slate', 'Enter'])
                document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
        }""",
        puzzle("plate"),
    )
    expect_marks(page, "02222")
    page.go_back()
    expect_marks(ready(page), "")


@pytest.mark.parametrize("word", ["Guess", "Your word"])
def test_embed_is_dropped_if_its_word_goes_while_it_loads(tabs, pages, word):
    pages.faults["/embedding-"] = "held"
    page = tabs.open("#compare?answer=allow" if word == "Guess" else "#play")
    if word != "Guess":
        choose(page, "Challenge")
    field(page, word).fill("lolly")
    button(page, "Embed").click()
    field(page, word).fill("")
    pages.release.set()
    page.evaluate("wordleHost.install('embedding')")
    # Had the first press gone on, its dialog would be open before this one, and in its way.
    field(page, word).fill("loyal")
    button(page, "Embed").click()
    expect(page.locator(".preview")).to_have_count(1)
    assert page.locator("#failure:visible").count() == 0


def test_a_held_press_is_dropped_with_its_button(tabs):
    page = tabs.open("#compare?answer=allow&guess=lolly")
    button(page, "Step by step").click()
    page.evaluate("location.hash = '#compare'; document.querySelector('.steps .primary').click()")
    expect(ready(page).locator(".steps")).to_be_hidden()
