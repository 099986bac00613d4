"""The embeds that a tutorial is made of, as example-post.html uses them."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_accessible, expect_marks, field
from tests.browser.test_embed import launch, post, wait_for_the_height_of

PHONE = {"width": 320, "height": 568}
REASON = "A is grey: FLOAT has one A, and the A in place 2 already used it."


@pytest.mark.parametrize("scripts", [True, False])
def test_one_row_takes_one_line_and_gives_its_reasons_with_no_runtime(tabs, pages, scripts):
    options = {"viewport": PHONE, "has_touch": True, "java_script_enabled": scripts}
    page = tabs.open(url=f"{pages.url}example-post.html", wait=False, **options)
    embed = page.locator("wordle-embed").first
    expect(embed.get_by_role("button" if scripts else "link")).to_be_visible()
    assert embed.bounding_box()["height"] == 44
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(embed.get_by_text("Answer: FLOAT").filter(visible=True)).to_have_count(1)
    reason = embed.get_by_text(REASON).filter(visible=True)
    expect(reason).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(reason).to_have_count(1)
    embed.get_by_role("img").tap()
    expect(reason).to_have_count(0)
    if scripts:
        expect_accessible(page)
        assert {name for name, _ in pages.sent} == {"example-post.html", "embed.js"}


def test_an_element_opens_with_wrong_marks_and_steps(tabs, pages, blog):
    element = '<wordle-embed answer="abide" guess="speed" marks="00111" steps></wordle-embed>'
    page = post(tabs, blog, f'<script src="{pages.url}embed.js"></script>{element}')
    expect(button(page, "Step by step")).to_be_visible()
    frame = launch(page.locator("wordle-embed"))
    expect_marks(frame, "00101")
    expect(frame.get_by_text("✗ Wrong in place 4")).to_be_visible()
    expect(frame.get_by_role("img", name="E yellow, E yellow, D yellow")).to_be_visible()
    expect(frame.locator(".steps")).to_contain_text("1 of 11")
    wait_for_the_height_of(frame)
    field(frame, "Guess").fill("spend")
    expect(frame.get_by_text("✗ Wrong")).to_have_count(0)
    expect(frame.get_by_text("✓ Right")).to_be_hidden()


def test_the_dialog_adds_wrong_marks_and_steps(tabs, public):
    page = tabs.open("#compare?answer=abide&guess=speed&steps=1")
    button(page, "Embed").click()
    field(page, "Wrong marks to show too").press_sequentially("001")
    expect(page.get_by_role("dialog")).to_contain_text("SPEED needs 5 marks, not 3.")
    page.keyboard.type("11")
    embed = page.locator(".preview wordle-embed")
    expect(embed.locator("section")).to_contain_text("✗ Wrong in place 4")
    assert 'marks="00111" steps' in field(page, "Snippet").input_value()
    page.get_by_label("One line").uncheck()
    expect(embed.locator("section")).to_contain_text("Why these colours?")
    reserved = embed.bounding_box()["height"]
    wait_for_the_height_of(launch(embed))
    assert embed.bounding_box()["height"] == reserved


def test_check_takes_its_code_as_text_from_a_pre(tabs, pages, blog):
    pages.files = {**pages.files, "index.html": b"<!doctype html>"}
    code = 'def f(a, b):\n\n    return "<b>+%20#é" < a & b\n'
    written = code.replace("&", "&amp;").replace("<", "&lt;").replace("def", "<span>def</span>")
    element = f'<wordle-embed view="check"><pre><code>{written}</code></pre></wordle-embed>'
    page = post(tabs, blog, f'<script src="{pages.url}embed.js"></script>{element}')
    assert page.locator("section pre").text_content() == code
    page.get_by_role("button").click()
    view, _, query = page.locator("iframe").get_attribute("src").partition("#")[2].partition("?")
    assert (view, parse_qs(query)["code"]) == ("check", [code])
