import random
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, clipboard, expect_accessible, expect_marks, field, ready
from wordle import wordle

BALSA = "#compare?answer=float&guess=balsa"


def test_scores_as_you_type(tabs):
    page = tabs.open()
    field(page, "Answer").fill("ALLOW")
    field(page, "Guess").press_sequentially("lol")
    expect(page.locator(".why")).to_have_text("The answer has 5 letters and the guess has 3.")
    expect(page.locator("[data-board]")).to_have_text("LOL")
    expect(page.locator(".problem, [data-mark]")).to_have_count(0)
    page.keyboard.type("ly\nallow")
    expect_marks(page, "11200 22222")
    button(page, "Copy emoji").click()
    assert clipboard(page) == "🟨🟨🟩⬛⬛\n🟩🟩🟩🟩🟩"
    button(page, "Remove guess 2").click()
    expect_marks(page, "11200")


def test_opens_from_disk(tabs, dist, tmp_path):
    moved = shutil.copy(dist / "wordle.html", tmp_path / "my gäme #1.html")
    for path in (moved, dist / "index.html"):
        expect_marks(tabs.open(BALSA, url=path.as_uri(), offline=True), "01100")


def test_the_unbuilt_page_says_what_to_run(tabs, request):
    page = tabs.open(url=(request.config.rootpath / "index.html").as_uri(), wait=False)
    expect(page.get_by_text("python build.py serve")).to_be_visible()


def test_pyodide_agrees_with_native_python(tabs):
    chance, letters = (
        random.Random(2),
        ["a", "A", "b", "é", "e\u0301", "ß", "ẞ", "ς", "Σ", "कि", "="],
    )
    lengths = [chance.randint(1, 12) for _ in range(300)]
    pairs = [["".join(chance.choices(letters, k=length)) for _ in "ag"] for length in lengths]
    in_page = tabs.open().evaluate(
        """pairs => pairs.map(words => {
            [answer, guess].forEach((field, at) => {
                field.value = words[at];
                field.dispatchEvent(new Event('input', {bubbles: true}));
            });
            return [...document.querySelectorAll('[data-mark]')]
                .map(tile => ['absent', 'present', 'correct'].indexOf(tile.dataset.mark));
        })""",
        pairs,
    )
    assert in_page == [wordle(*pair) for pair in pairs]


def test_an_opened_address_shows_its_reasons_with_its_tiles(tabs):
    beside_the_first_marks = tabs.open().evaluate("""() => new Promise(resolve => {
      const reasons = () => resolve(document.querySelectorAll('.reasons li').length);
      new MutationObserver(reasons)
        .observe(document, {subtree: true, attributeFilter: ['data-mark']});
      document.querySelector('.examples a').click();
    })""")
    assert beside_the_first_marks == 5


def test_reasons_by_pointer_touch_and_keyboard(tabs):
    page = tabs.open(BALSA, has_touch=True)
    tiles, why = page.locator("[data-mark]"), page.locator(".why")
    tiles.nth(4).hover()
    expect(why).to_contain_text("FLOAT has one A, and the A in place 2 already used it.")
    tiles.nth(3).tap()
    expect(why).to_contain_text("FLOAT has no S.")
    button(page, "+ Add a guess").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(why).to_contain_text("A is yellow")


def test_steps_use_up_the_answer(tabs):
    page = tabs.open(BALSA)
    button(page, "Step by step").click()
    for _ in range(10):
        page.keyboard.press("Enter")
    expect(page.locator(".steps")).to_contain_text("already used it")
    expect(page.locator(".stock .present")).to_have_text(["L", "A"])
    expect_marks(page, "01100")


def test_a_hidden_answer_stays_hidden(tabs):
    page = tabs.open("#compare?answer=float&guess=bring")
    field(page, "Guess").fill("balsa")
    button(page, "Step by step").click()
    page.get_by_label("Hide the answer").check()

    def expect_secret(marks):
        expect_marks(page, marks)
        page.locator("[data-mark]").nth(1).hover()
        expect(page).not_to_have_url(re.compile("float"))
        expect(field(page, "Answer")).to_have_attribute("type", "password")
        expect(button(page, "Step by step")).to_be_disabled()
        shown = page.evaluate(
            """() => {
                const copy = document.querySelector('main').cloneNode(true);
                for (const part of copy.querySelectorAll('.example, .examples')) part.remove();
                return copy.textContent;
            }"""
        )
        assert "FLOAT" not in shown.upper()
        assert "place 4" not in shown

    expect_secret("01100")
    ready(page.reload() and page)
    expect_secret("01100")
    page.go_back()
    expect_secret("00000")


def test_history_holds_finished_comparisons_only(tabs):
    page = tabs.open()
    before = page.evaluate("history.length")
    field(page, "Answer").press_sequentially("allow")
    field(page, "Guess").press_sequentially("lolly")
    expect(page).to_have_url(re.compile(r"#compare\?answer=allow&guess=lolly$"))
    assert page.evaluate("history.length") == before
    page.get_by_role("link", name="GEESE").click()
    expect_marks(page, "00022")
    page.go_back()
    expect_marks(page, "11200")
    page.go_forward()
    expect(field(page, "Guess")).to_have_value("geese")


def test_markup_stays_text_and_a_megabyte_is_refused(tabs):
    page = tabs.open("#compare?answer=%3Cb%3Ex&guess=%3Cb%3Ey")
    page.locator("[data-mark]").last.hover()
    expect(page.locator(".why")).to_have_text("Y is grey: <B>X has no Y.")
    expect(page.locator("[data-board]")).to_have_text("<B>Y")
    field(page, "Guess").fill("x" * 10**6)
    expect(page.locator(".problem")).to_contain_text("limit is 100")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible(tabs, scheme):
    page = tabs.open("#compare?answer=allow&guess=lolly&guess=al", color_scheme=scheme)
    expect(page.locator("#speech")).to_contain_text("LOLLY: L yellow, O yellow, L green")
    button(page, "Step by step").click()
    expect_accessible(page)
    button(page, "Word-list notices and licences").click()
    expect(page.get_by_role("dialog")).to_contain_text("Mozilla Public License")
    expect_accessible(page)
