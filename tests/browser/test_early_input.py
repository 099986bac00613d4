"""Input has the same result before Python is ready as after."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    READ_BOARD,
    button,
    choose,
    expect_marks,
    field,
    in_menu,
    puzzle,
    ready,
)

VIEWS = ["Compare", "Play", "Solve", "Review"]
# What may be done on each view: an operation, a label to find, and some choices of text.
MOVES = {
    "Compare": [
        ("type", "Answer", ["allow", "allow\nlolly\nloyal", "\b\b"]),
        ("type", "Guess", ["slate\n", "lol", "\ncrane"]),
        ("add", "+ Add a guess", ["speed", ""]),
        ("switch", "Hide the answer", [""]),
    ],
    "Play": [
        ("keys", "", ["slate\n", "brake\n", "north\n", "zzzzz\n\b\b\b\b\b", "cr", "\b"]),
        ("tap", "", ["p", "Backspace"]),
        ("choose", "Mode", ["hard", "strict"]),
    ],
    "Solve": [
        ("type", "Guess", ["crane\n00102\n", "abide 10102\n", "cat\nslate\n", "00103\nsp"]),
        ("switch", "Hard mode", [""]),
    ],
    "Review": [
        ("type", "Answer", ["abide", "\b"]),
        ("type", "Your guesses, or a friend’s emoji grid", ["crane jumpy\n", "slate "]),
        ("choose", "Mode played", ["hard", "normal"]),
    ],
}
LOOK = f"""() => ({{
    marks: ({READ_BOARD})(),
    letters: document.querySelector('[data-board]').textContent,
    said: document.querySelector('.why').textContent,
    fields: [...document.querySelectorAll('.view [data-field]')]
        .map(field => field.type === 'checkbox' ? field.checked : field.value),
    findings: document.querySelector('.findings:not([hidden])')?.textContent,
}})"""


def press_keys(page, text):
    for key in text:
        page.keyboard.press({"\n": "Enter", "\b": "Backspace"}.get(key, key))


def perform(page, operation, label, text):
    if operation == "type":
        page.locator(".view").get_by_label(label, exact=True).fill("")
    elif operation in ("add", "switch"):
        (button if operation == "add" else field)(page, label).click()
    elif operation == "choose":
        # A begun game disables its menu, and the choice must then have no effect either way.
        if field(page, label).is_enabled():
            field(in_menu(page) if label == "Mode" else page, label).select_option(text)
            page.keyboard.press("Escape")
    elif operation == "tap":
        page.locator(f'.key[data-value="{text}"]').click()
    if operation in ("type", "add", "keys"):
        press_keys(page, text)


def open_view(page, name):
    page.locator("header > nav").get_by_role("link", name=name).click()


def each_views_look(page):
    looks = {}
    for name in VIEWS:
        open_view(page, name)
        expect(ready(page).locator(".view")).to_have_attribute("aria-busy", "false")
        looks[name] = page.evaluate(LOOK)
    return looks


@pytest.mark.parametrize("seed", range(3))
def test_a_seeded_sequence_has_one_result_early_or_late(tabs, pages, seed):
    def run(page, settle):
        chance = random.Random(seed)
        for name in chance.sample(VIEWS * 2, 8):
            open_view(page, name)
            settle(page)
            for operation, label, texts in chance.choices(MOVES[name], k=3):
                perform(page, operation, label, chance.choice(texts))

    late = tabs.open(puzzle("crane"))
    run(late, ready)
    pages.faults["wasm"] = "held"
    early = tabs.open(puzzle("crane"), wait=False)
    run(early, lambda page: None)
    expect(early.locator("html")).to_have_attribute("data-state", "loading")
    pages.release.set()
    assert each_views_look(ready(early)) == each_views_look(late)


def test_an_addresss_words_show_at_once_and_other_buttons_are_disabled(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open("#compare?answer=speed&guess=erase&guess=geese", wait=False)
    expect(field(page, "Answer")).to_have_value("speed")
    expect(field(page, "Guess 2")).to_have_value("geese")
    expect(button(page, "Settings")).to_be_disabled()
    button(page, "Settings").click(force=True)
    button(page, "+ Add a guess").click()
    page.keyboard.type("speed")
    pages.release.set()
    expect_marks(ready(page), "10011 01210 22222")
    expect(button(page, "Settings")).to_be_enabled()
    assert page.locator("dialog").count() == 0


def test_guesses_go_to_the_game_that_was_open_when_they_were_typed(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open(puzzle("crane"), wait=False)
    page.keyboard.type("slate\n")
    choose(page, "Practice")
    page.keyboard.type("mamma\n")
    pages.release.set()
    expect(ready(page).locator("[data-board]")).to_have_text("MAMMA")
    page.go_back()
    expect_marks(page, "00202")


def test_typing_drops_a_dialog_that_is_still_loading(tabs, pages):
    pages.faults["/settings-"] = "held"
    page = tabs.open(puzzle("crane"))
    button(page, "Settings").click()
    page.keyboard.type("sla")
    pages.release.set()
    page.evaluate("wordleHost.install('settings')")
    button(page, "Hint").click()  # Its code takes longer to load than Settings' does.
    expect(page.locator(".why")).to_contain_text("still fit")
    page.keyboard.type("te\n")
    expect_marks(page, "00202")
    assert page.locator("dialog").count() == 0
