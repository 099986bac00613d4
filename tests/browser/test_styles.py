"""The styles need nothing that Safari 16.4 lacks, and give each theme its colours."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_marks, play, puzzle
from tools.provision import ROOT

# Safari 16.4 drops a whole declaration or rule that has one of these. A property that it merely
# ignores, such as text-wrap or field-sizing, is harmless if the page is usable without it.
TOO_NEW = re.compile(
    r"light-dark\(|contrast-color\(|\(from |\bif\(|anchor\(|calc-size\(|sibling-index\(|linear\("
    r"|@scope|@starting-style|@container style|@view-transition|&"
    r"|:(popover-open|user-valid|user-invalid|open)\b|:state\(|::details-content"
    r"|\d(cap|rcap|rch|rex|ric)\b|\bsafe (center|start|end)"
    r"|[{;]\s*(content-visibility|backdrop-filter|position-area)\s*:"
)

# Safari 16.4 aligns the content of grids and flex boxes only. Play's line of text can do without.
ALIGNED_BLOCKS = """() => [...document.querySelectorAll("body :not(.why, select, input)")]
    .filter(element => {
        const { display, alignContent } = getComputedStyle(element);
        return alignContent !== "normal" && !/grid|flex|none/.test(display);
    })
    .map(element => element.outerHTML)"""

PAPER = {"light": "rgb(250, 248, 243)", "dark": "rgb(22, 24, 29)"}
GREY = {"light": "rgb(100, 107, 120)", "dark": "rgb(54, 59, 70)"}
HIGH_CONTRAST_GREY = {"light": "rgb(63, 68, 78)", "dark": "rgb(54, 59, 70)"}
# The system's scheme, the theme that was chosen, and the look that they give.
THEMES = [
    ("light", "", "light"),
    ("dark", "", "dark"),
    ("light", "dark", "dark"),
    ("dark", "light", "light"),
]


def expect_background(locator, colour):
    expect(locator.first).to_have_css("background-color", colour)


@pytest.mark.parametrize("name", ["index.html", "wordle.html", "example-post.html"])
def test_a_page_ships_no_newer_css(site, name):
    styles = re.findall(r"<style>(.*?)</style>", site[name].decode(), re.DOTALL)
    assert styles
    assert not TOO_NEW.search("".join(styles))


def test_the_element_ships_no_newer_css():
    """The script holds this file as it is written."""
    assert not TOO_NEW.search((ROOT / "static/embed/element.css").read_text("utf-8"))


def test_tiles_have_their_colours_in_each_theme_and_in_high_contrast(tabs):
    page = tabs.open("#compare?answer=allow&guess=lolly")
    expect_marks(page, "11200")
    grey, yellow, green = (
        page.locator(f"[data-mark={mark}]") for mark in ("absent", "present", "correct")
    )
    choose = "look => { Object.assign(document.documentElement.dataset, look) }"
    for system, theme, look in THEMES:
        page.emulate_media(color_scheme=system)
        page.evaluate(choose, {"theme": theme, "contrast": ""})
        expect_background(page.locator("body"), PAPER[look])
        expect_background(grey, GREY[look])
        expect_background(yellow, "rgb(242, 193, 78)")
        expect_background(green, "rgb(29, 125, 86)")
        page.evaluate(choose, {"contrast": "on"})
        expect_background(grey, HIGH_CONTRAST_GREY[look])
        expect_background(yellow, "rgb(142, 197, 251)")
        expect_background(green, "rgb(184, 72, 10)")


def test_the_element_has_its_colours_in_each_theme(tabs, pages):
    page = tabs.open(url=f"{pages.url}example-post.html", wait=False)
    embed = page.locator('wordle-embed[view="check"]')
    for system, theme, look in THEMES:
        page.emulate_media(color_scheme=system)
        embed.evaluate("(embed, theme) => embed.setAttribute('theme', theme)", theme)
        expect_background(embed.locator("section"), PAPER[look])
        expect(embed.get_by_role("button")).to_have_css("color", PAPER[look])


def test_no_block_needs_align_content(tabs):
    page = tabs.open(puzzle("crane"))
    play(page, "slate", "crane")
    expect(button(page, "Share")).to_be_visible()
    assert page.evaluate(ALIGNED_BLOCKS) == []
    page.get_by_role("region", name="Play").get_by_role("link", name="Review").click()
    expect(page.locator(".chip").first).to_be_visible(timeout=60_000)
    assert page.evaluate(ALIGNED_BLOCKS) == []
