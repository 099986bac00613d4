"""The Check view: its editor, its result, and the worker that runs the reader's code."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.offline import expect_stored, go_offline, installed, release_titled, revisit
from tests.browser.tabs import (
    button,
    clipboard,
    expect_accessible,
    field,
    pass_time_until,
    ready,
)
from wordle.app.starters import STARTERS
from wordle.site.views import ON_DEMAND

# One call that never returns, and that Python cannot interrupt.
ENDLESS = "import itertools\ndef colour(guess, answer):\n    return sum(itertools.repeat(0))"

USES_THE_LIBRARY = """
import copy, dataclasses, enum, functools, itertools, operator, random, re, string, typing
from collections import Counter, namedtuple

Colour = enum.Enum("Colour", "GREY YELLOW GREEN")
Pair = namedtuple("Pair", "guess answer")

@dataclasses.dataclass(frozen=True)
class Tile:
    colour: typing.Optional[Colour]

def touch():
    Counter(string.ascii_lowercase).most_common(1), random.Random("seed").random()
    copy.deepcopy(dataclasses.asdict(Tile(None))), typing.get_type_hints(Tile), re.sub("a", "", "")
    return functools.reduce(operator.add, itertools.chain("<img src=x>", " works"))

FOUND = touch()

def colour(guess, answer):
    raise ValueError(FOUND)
"""

# Reports what it finds through an exception, which the result shows.
LOOKS_AROUND = """
import builtins, js
from pyodide.code import run_js

def look():
    seen = [js.origin, hasattr(js, "document"), hasattr(js, "localStorage")]
    seen.append(hasattr(builtins, "left_behind"))
    builtins.left_behind = True
    for attempt in ["indexedDB.open('a')", *REQUESTS]:
        seen.append(run_js("try { %s; 'allowed' } catch { 'refused' }" % attempt))
    return " ".join(map(str, seen))

REQUESTS = [
    "const r = new XMLHttpRequest(); r.open('GET', '%s', false); r.send()" % url for url in URLS
]
FOUND = look()

def colour(guess, answer):
    raise ValueError(FOUND)
"""


def link(code):
    return f"#check?code={quote(code)}"


def checked(page):
    button(page, "Check").click()
    result = page.locator("[data-verdict]")
    expect(result).to_be_visible(timeout=60_000)
    return result


def expect_code(page, code):
    page.wait_for_function(
        "code => document.querySelector('[data-field=code]').value === code", arg=code
    )


def test_a_wrong_function_is_explained_and_a_right_one_passes(tabs):
    page = tabs.open("#check")
    button(page, "Overwriting").click()
    result = checked(page)
    expect(result).to_have_attribute("data-verdict", "wrong")
    for part in ("The second pass turns a green yellow", "Legend:", "In place"):
        expect(result).to_contain_text(part)
    yours, truth = (row.get_attribute("aria-label") for row in result.get_by_role("img").all())
    assert truth.count("green") > yours.count("green")
    button(page, "Copy").click()
    assert clipboard(page) == result.locator("pre").text_content()
    expect_accessible(page)
    field(page, "Your function").fill(STARTERS["right"])
    expect_code(page, STARTERS["right"])
    expect(checked(page)).to_have_attribute("data-verdict", "right")


def test_typing_is_kept_from_the_text_area_to_the_editor_and_over_a_reload(tabs, pages):
    pages.faults = {"/wasm-": "held"}
    page = tabs.open("#check", wait=False)
    field(page, "Your function").press_sequentially("def f(ab):")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    pages.release.set()
    expect(page.locator(".cm-content")).to_be_focused()
    page.keyboard.type(", ")
    expect_code(page, "def f(a, b):")
    page.reload()
    expect_code(page, "def f(a, b):")
    ready(page).evaluate("hash => { location.hash = hash }", link("theirs"))
    expect_code(page, "theirs")
    expect(page.locator(".why")).to_have_text("Nothing runs until you press Check.")
    field(page, "Your function").fill("theirs, edited")
    button(page, "Restore my draft").click()
    expect_code(page, "def f(a, b):")


def test_an_endless_loop_can_be_stopped_and_else_runs_out_of_time(tabs):
    context = tabs.context()
    context.clock.install()
    page = tabs.open(link(ENDLESS), context=context)
    result, running = page.locator("[data-verdict]"), page.locator(".run progress[value]")
    button(page, "Check").click()
    expect(running).to_be_visible()
    with page.workers[0].expect_event("close"):
        button(page, "Stop").click()
    expect(result).to_contain_text("stopped")
    expect(button(page, "Check")).to_be_focused()
    button(page, "Check").click()
    expect(result).to_have_count(0)
    expect(running).to_be_visible()
    pass_time_until(page, result)
    expect(result).to_have_attribute("data-verdict", "unchecked")
    expect(result).to_contain_text("endless loop")


def test_the_worker_reaches_nothing_and_remembers_nothing(tabs, pages, blog):
    tabs.tolerate("Content Security Policy")
    urls = [f"{pages.url}reached", f"{blog.url}reached"]
    page = tabs.open(link(f"URLS = {urls}{LOOKS_AROUND}"))
    for _ in range(2):
        expect(checked(page)).to_contain_text("null False False False refused refused refused")
    assert "reached" not in pages.asked + blog.asked


def test_check_is_fetched_only_when_opened_and_then_works_offline(tabs, pages, compiled):
    page = installed(tabs)
    assert not [name for name in pages.asked if name[7:].rpartition("-")[0] in ON_DEMAND]
    page.get_by_role("link", name="Check", exact=True).click()
    expect_stored(page, pages.files, using=("en", "check"))
    pages.files = release_titled("Next", compiled)
    page = revisit(tabs, page, wait=False)
    expect(page).to_have_title("Next", timeout=30_000)
    expect_stored(ready(page), pages.files, using=("en", "check"))
    go_offline(tabs, page)
    result = checked(revisit(tabs, page, link(USES_THE_LIBRARY)))
    expect(result).to_contain_text("<img src=x> works")
