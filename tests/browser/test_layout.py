"""Every view fits the smallest phone, whatever the system's font."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_marks, play, puzzle, ready

WIDTH, HEIGHT = 320, 568

# A bold letter's mean width, in ems. Machines have different fonts, so the test spaces the
# letters of whichever it finds. DejaVu Sans, among the widest, has 0.62, and Arial Narrow 0.44.
FONTS = {"narrow": 0.42, "wide": 0.68, "wider than any": 0.8}

SET_LETTER_WIDTH = """wanted => {
    const sample = "ComparePlaySolveReviewCheckDailyArchivePracticeChallenge";
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
    const extra = wanted - pen.measureText(sample).width / 100 / sample.length;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:not(.tile, .key) { letter-spacing: ${extra}em !important }`);
    document.adoptedStyleSheets = [sheet];
}"""

# The controls that cross an edge of the screen or of their row of tabs, or spill their label.
CUT_OFF = """() => [...document.querySelectorAll("a, button, select, input:not(.unseen), th, td")]
    .filter(control => {
        const { left, right, width } = control.getBoundingClientRect();
        const room = (control.closest("nav, .games") ?? document.body).getBoundingClientRect();
        const spills = control.matches("a, button") && control.scrollWidth > width + 1;
        return width && (left < room.left - 0.5 || right > room.right + 0.5 || spills);
    })
    .map(control => control.outerHTML)"""


def expect_to_fit(page):
    """The page never scrolls sideways, and in a real font nothing is cut off."""
    for font, letter_width in FONTS.items():
        page.evaluate(SET_LETTER_WIDTH, letter_width)
        assert page.evaluate("document.documentElement.scrollWidth") == WIDTH, font
        if page.locator('[data-view="play"]').is_visible():
            assert page.evaluate("document.documentElement.scrollHeight") == HEIGHT, font
        if font != "wider than any":
            assert page.evaluate(CUT_OFF) == [], font
    page.evaluate("document.adoptedStyleSheets = []")


def small_phone(tabs, fragment):
    return tabs.open(fragment, viewport={"width": WIDTH, "height": HEIGHT})


@pytest.mark.parametrize(
    ("fragment", "last_drawn"),
    [
        ("#compare?answer=allow&guess=lolly&guess=loyal", "[data-mark]"),
        ("#solve?guess=crane&marks=00100", ".best tbody tr"),
        ("#review?answer=allow&guess=crane&guess=allow", ".ratings"),
    ],
    ids=["compare", "solve", "review"],
)
def test_a_view_fits_in_any_font(tabs, fragment, last_drawn):
    page = small_phone(tabs, fragment)
    expect(page.locator(last_drawn).first).to_be_visible(timeout=60_000)
    expect_to_fit(page)


def test_check_fits_in_any_font(tabs):
    page = small_phone(tabs, "#check")
    button(page, "Naive").click()
    button(page, "Check").click()
    expect(button(page, "Copy")).to_be_visible(timeout=60_000)
    expect_to_fit(page)


def test_play_fits_in_any_font(tabs):
    page = small_phone(tabs, puzzle("crane"))
    expect_to_fit(page)
    play(page, "slate", "crane")
    expect_marks(page, "00202 22222")
    expect(button(page, "Share")).to_be_visible()
    expect_to_fit(page)
    button(page, "Practice").click()
    expect(ready(page).get_by_label("Word length")).to_be_visible()
    expect_to_fit(page)
    for dialog in ("Archive", "Challenge", "Statistics", "Help", "Settings"):
        button(page, dialog).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        expect_to_fit(page)
        button(page, "Close").click()
