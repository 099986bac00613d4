import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import (
    button,
    choose,
    expect_accessible,
    expect_marks,
    field,
    play,
    puzzle,
    ready,
)
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.text import snippets
from wordle.text.subject import comparison
from wordle.words.challenge import Challenge

TOKEN = Challenge("crane", True).token
HOSTILE_CSS = "span, button, a, iframe, section { color: red !important; padding: 40px !important }"
# The elements began to listen earlier, so they have had the message when this listener gets it.
POST_A_HEIGHT_AND_WAIT = """new Promise(heard => {
    addEventListener("message", ({ data }) => data.wordleHeight === 3000 && heard());
    postMessage({ wordleHeight: 3000 }, "*");
})"""
# As the first release's Embed dialog wrote it, less the tiles. Posts keep such snippets for good.
FIRST_SNIPPET = (
    '<script src="{site}embed.js" async></script>\n<div><wordle-embed view="compare" '
    'answer="allow" guess="lolly"><a href="{site}#compare?answer=allow&amp;guess=lolly">'
    "See why each tile has its colour</a></wordle-embed></div>"
)


def post(tabs, blog, body, **options):
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    blog.files["index.html"] = f'{head}<input id="comment">{body}<p id="after">More</p>'.encode()
    return tabs.open(url=blog.url, wait=False, **options)


def launch(embed):
    embed.get_by_role("button").click()
    return ready(embed.locator("iframe").element_handle().content_frame())


def top_of_the_text_below(page):
    return page.evaluate("after.getBoundingClientRect().top + scrollY")


def wait_for_the_height_of(frame):
    """Waits until the element has taken in the height that the frame's content now has."""
    height = frame.evaluate("Math.ceil(document.documentElement.getBoundingClientRect().height)")
    frame.page.wait_for_function(
        "([frame, height]) => frame.style.height === `${height}px`",
        arg=[frame.frame_element(), height],
    )


def opened_sites(page):
    """Presses each element's button, and gives the sites that their frames open."""
    for embed in page.locator("wordle-embed").all():
        embed.get_by_role("button").click()
    return [frame.get_attribute("src").partition("#")[0] for frame in page.locator("iframe").all()]


@pytest.fixture
def two_sites(pages, site):
    """Their addresses. Each has the real script and an empty page."""
    files = {"embed.js": site["embed.js"], "index.html": b"<!doctype html>"}
    pages.files = {f"{name}/{path}": files[path] for name in ("one", "two") for path in files}
    return f"{pages.url}one/", f"{pages.url}two/"


def test_snippets_open_their_own_sites_even_before_their_script_arrives(
    tabs, pages, blog, two_sites
):
    one, two = two_sites
    pages.faults["two/embed.js"] = "held"
    subject = comparison(
        ENGLISH.word("a"), [scored_row("a", answer="a")], "#compare?answer=a&guess=a"
    )
    first = [FIRST_SNIPPET.format(site=site) for site in (two, one)]
    current = [snippets.element(subject, site) for site in (two, one)]
    assert opened_sites(post(tabs, blog, "".join(first + current))) == [two, one, two, one]


def test_an_element_written_by_hand_opens_the_site_of_our_script_above_it(tabs, blog, two_sites):
    one, two = two_sites
    blog.files["comments/embed.js"] = b"// Another service's script."
    page = post(
        tabs,
        blog,
        f"""<script src="{one}embed.js" async></script><wordle-embed></wordle-embed>
        <script src="{two}embed.js?ver=2" async></script><wordle-embed></wordle-embed>
        <script src="comments/embed.js"></script>
        <wordle-embed><a href="elsewhere/#compare?answer=a">A link</a></wordle-embed>""",
    )
    page.wait_for_load_state()
    assert opened_sites(page) == [one, two, two]


def test_elements_on_another_origin(tabs, pages, blog):
    page = post(
        tabs,
        blog,
        f"""<style>{HOSTILE_CSS}</style><script src="{pages.url}embed.js" async></script>
        <wordle-embed view="compare" answer="allow" guess="lolly" theme="dark"
            style="min-height: 392px"></wordle-embed>
        <wordle-embed view="play" puzzle="{TOKEN}"></wordle-embed>""",
        service_workers="allow",
    )
    first, second = page.locator("wordle-embed").all()
    expect(first.get_by_role("button")).not_to_have_css("color", "rgb(255, 0, 0)")
    assert [name for name, _ in pages.sent] == ["embed.js"]
    below, entries = top_of_the_text_below(page), page.evaluate("history.length")
    first.get_by_role("button").click()
    game = launch(second)
    compare = ready(page.frames[1])
    expect_marks(compare, "11200")
    expect(compare.locator("header")).to_be_hidden()
    expect(compare.locator("html")).to_have_css("color-scheme", "dark")
    assert top_of_the_text_below(page) == below
    game.locator(".stage").click()
    play(page, "slate")
    expect_marks(game, "00202")
    page.locator("#comment").press_sequentially("crane\n")
    expect(game.locator("[data-board]")).to_have_text("SLATE")
    field(compare, "Guess").fill("allow")
    button(compare, "Step by step").click()
    page.wait_for_function(f"after.getBoundingClientRect().top + scrollY > {below + 100}")
    assert compare.evaluate("document.documentElement.scrollHeight <= innerHeight")
    choose(game, "Daily")
    expect(game.locator(".name")).to_contain_text("No.")
    first.evaluate("embed => embed.setAttribute('theme', 'light')")
    expect(compare.locator("html")).to_have_css("color-scheme", "light")
    # By now each frame has written its new address, which is when history would grow.
    compare.wait_for_url(re.compile("guess=allow"))
    game.wait_for_url(lambda url: "puzzle" not in url)
    wait_for_the_height_of(compare)
    grown = top_of_the_text_below(page)
    page.evaluate(POST_A_HEIGHT_AND_WAIT)
    assert (top_of_the_text_below(page), page.evaluate("history.length")) == (grown, entries)
    assert sum("wasm" in name for name, _ in pages.sent) == 1
    assert page.context.service_workers == []


@pytest.mark.parametrize(("guesses", "width"), [(1, 320), (2, 900), (3, 900), (6, 900)])
def test_a_snippet_moves_no_text_as_it_loads_or_opens(tabs, pages, blog, guesses, width):
    rows = [scored_row("lolly", answer="allow")] * guesses
    pages.faults["embed.js"] = "held"
    subject = comparison(ENGLISH.word("allow"), rows, "#compare")._replace(compact=False)
    snippet = snippets.element(subject, pages.url)
    page = post(tabs, blog, snippet, viewport={"width": width, "height": 700})
    expect(page.get_by_role("img", name="LOLLY: L yellow")).to_be_visible()
    below = top_of_the_text_below(page)
    pages.release.set()
    frame = launch(page.locator("wordle-embed"))
    expect_marks(frame, " ".join(["11200"] * guesses))
    wait_for_the_height_of(frame)
    assert top_of_the_text_below(page) == below


def test_a_sandboxed_frame_plays_without_storage_or_clipboard(tabs, pages, blog):
    tabs.tolerate("[Pp]ermissions policy")
    source = f"{pages.url}{puzzle('crane')}&embed=1"
    page = post(
        tabs, blog, f'<iframe sandbox="allow-scripts" height="560" src="{source}"></iframe>'
    )
    page.wait_for_load_state()
    frame = ready(page.frames[1])
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    frame.locator('[data-key="c"]').click()
    play(page, "rane")
    expect_marks(frame, "22222")
    expect(frame.locator(".why")).to_contain_text("cannot save")
    button(frame, "Share").click()
    expect(field(frame, "Text to copy")).to_be_visible()


def test_the_example_post_from_a_second_origin(tabs, public, blog):
    blog.files["index.html"] = public.files["example-post.html"]
    without_scripts = tabs.open(url=blog.url, wait=False, java_script_enabled=False)
    without_scripts.get_by_text("For authors").click()
    expect(without_scripts.get_by_role("img", name="BALSA: B grey")).to_have_count(3)
    page = tabs.open(url=blog.url, wait=False)
    expect_marks(launch(page.locator("wordle-embed").first), "01100")
    page.get_by_text("For authors").click()
    game = launch(page.locator("wordle-embed").last)
    play(page, "tiles")  # Pressing its button gave it the keys.
    expect_marks(game, "22222")
    page.locator(".forms > iframe").scroll_into_view_if_needed()
    expect_marks(ready(page.locator(".forms > iframe").element_handle().content_frame()), "01100")


def each_snippet(page):
    dialog = page.get_by_role("dialog", name="Embed in a post")
    expect(dialog).to_be_visible()
    found = {}
    for tab in dialog.locator(".games button:enabled").all():
        tab.click()
        found[tab.inner_text()] = field(page, "Snippet").input_value()
    return found


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_dialog_gives_every_form(tabs, public, cli, scheme):
    page = tabs.open("#compare?answer=allow&guess=lolly", color_scheme=scheme)
    button(page, "Embed").click()
    expect_marks(launch(page.locator(".preview wordle-embed")), "11200")
    found = each_snippet(page)
    link = f"{public.url}#compare?answer=allow&guess=lolly"
    assert found["Emoji"] == f"🟨🟨🟩⬛⬛\n{link}"
    assert found["Markdown"].endswith(f"]({link})")
    for name, form in (("Element", "html"), ("HTML", "html"), ("Image", "svg")):
        printed = cli("compare", "allow", "lolly", "--explain", "--format", form).stdout
        assert printed.strip() in found[name]
    button(page, "Iframe").click()
    field(page, "Theme").select_option("dark")
    assert "embed=1&amp;theme=dark" in field(page, "Snippet").input_value()
    button(page, "Element").click()
    expect(page.locator(".preview wordle-embed")).to_have_attribute("theme", "dark")
    button(page, "Image").click()
    expect_accessible(page)
    page.get_by_label("Answer and reasons").uncheck()
    with page.expect_download() as download:
        button(page, "Download PNG").click()
    assert struct.unpack(">4s12xII", download.value.path().read_bytes()[:24]) == (
        b"\x89PNG",
        568,
        104,
    )


def test_no_form_spoils_a_challenge_or_a_hidden_answer(tabs, public):
    page = tabs.open("#play")
    choose(page, "Challenge")
    field(page, "Your word").fill("crane")
    expect(field(page, "Link")).to_have_value(public.url + puzzle("crane"))
    button(page, "Embed").click()
    found = each_snippet(page)
    assert len(found) == 6
    assert not any(
        sign in text.lower() for text in found.values() for sign in ("crane", "🟩", "green")
    )
    page = tabs.open("#compare?answer=allow&guess=lolly")
    page.get_by_label("Hide the answer").check()
    button(page, "Embed").click()
    found = each_snippet(page)
    assert list(found) == ["HTML", "Image", "Markdown", "Emoji"]
    assert "allow" not in "".join(found.values()).lower()


def test_without_a_public_address_only_static_forms_are_offered(tabs, dist):
    page = tabs.open("#compare?answer=%3Cb%3E&guess=%3Ci%3E", url=(dist / "wordle.html").as_uri())
    button(page, "Embed").click()
    assert "file:" not in "".join(each_snippet(page).values())
    expect(page.locator(".limit")).to_contain_text("need a hosted copy")
    button(page, "HTML").click()
    expect(page.locator(".preview summary")).to_have_text("<I>Answer: <B> Why?")


def test_the_example_post_from_disk(tabs, dist):
    page = tabs.open(url=(dist / "example-post.html").as_uri(), wait=False)
    page.get_by_role("button", name="Try your own words").first.click()
    expect(page.frame_locator("wordle-embed iframe").locator("[data-mark]")).to_have_count(5)
