"""Every view fits the smallest phone, whatever the system's font."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, choose, expect_marks, in_menu, marks_of, play, puzzle, ready
from wordle.rule.languages import language_named
from wordle.rule.scoring import scored_row
from wordle.text import pictures
from wordle.translations import translated_codes
from wordle.words import answers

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
        const sticksOut = left < room.left - 0.5 || right > room.right + 0.5;
        return width && control.checkVisibility() && (sticksOut || spills);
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
    choose(page, "Practice")
    expect(in_menu(ready(page)).get_by_label("Word length")).to_be_visible()
    expect_to_fit(page)
    for dialog in ("Archive", "Challenge", "Help", "Settings", None):
        choose(page, dialog) if dialog else button(page, "Statistics").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        expect_to_fit(page)
        button(page, "Close").click()


def each_view_and_dialog(page, words):
    """Shows them in turn, without knowing the interface's language."""
    answer, guess = words
    for fragment, last_drawn in [
        (f"compare?answer={answer}&guess={guess}&steps=1", "[data-mark]"),
        (f"solve?guess={guess}&marks={marks_of(answer, guess)}", ".best tbody tr"),
        (f"review?answer={answer}&guess={guess}", ".ratings"),
        ("check?", ".cm-editor"),
        ("make?", "#list-words"),
        (puzzle(answer)[1:], ".current"),
    ]:
        page.evaluate(
            "f => { location.hash = `${f}&lang=${document.documentElement.lang}` }", fragment
        )
        expect(page.locator(last_drawn).first).to_be_visible(timeout=60_000)
        yield fragment
    ready(page)
    for action in ("archive", "challenge", "help", "settings", "statistics"):
        page.locator(".bar summary").click()
        yield "menu"
        page.locator(f'.bar [data-action="{action}"]').click()
        expect(page.get_by_role("dialog")).to_be_visible()
        yield action
        page.keyboard.press("Escape")
    page.locator("[data-sink]").focus()
    play(page, answer)
    expect(page.locator(".result")).to_be_visible()
    yield "result"


@pytest.mark.parametrize("code", translated_codes())
def test_each_translation_fits(tabs, code):
    page = small_phone(tabs, f"#compare?lang={code}")
    plain = [word for word in answers(5, code) if language_named(code).key(word) == word]
    for shown in each_view_and_dialog(page, plain[:2]):
        page.evaluate(SET_LETTER_WIDTH, 0.62)
        assert page.evaluate("document.documentElement.scrollWidth") == WIDTH, shown
        assert page.evaluate(CUT_OFF) == [], shown


def test_large_text_scrolls_nothing_sideways(tabs):
    page = small_phone(tabs, "")
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    for shown in each_view_and_dialog(page, ["crane", "slate"]):
        assert page.evaluate("document.documentElement.scrollWidth") == WIDTH, shown
        if shown == "menu":
            for part in (".bar summary", '[data-action="hint"]'):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_long_words_fit_in_solve_and_in_a_static_embed(tabs):
    page = small_phone(tabs, "#solve?length=8")
    expect(page.locator(".best tbody tr").first).to_be_visible(timeout=60_000)
    assert page.locator(".best").evaluate("card => card.scrollWidth <= card.clientWidth")
    page.set_content(pictures.html([scored_row("w" * 15, answer="wm" * 7 + "w")]))
    assert page.evaluate(
        "[...document.querySelectorAll('span')].every(s => s.scrollWidth <= s.clientWidth + 1)"
    )


def test_a_tapped_tiles_reason_is_on_the_screen_however_many_rows_there_are(tabs):
    page = small_phone(tabs, "#compare?answer=allow" + "&guess=lolly" * 8)
    page.locator("[data-mark]").first.click()
    expect(page.locator(".why")).to_be_in_viewport(ratio=0.99)


def test_four_boards_and_their_keyboard_fit_a_phone(tabs):
    page = tabs.open("#play?boards=4", viewport={"width": 390, "height": 844})
    for part in page.locator("[data-board], .keyboard").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator("[data-board] .tile").last.bounding_box()["height"] >= 24
