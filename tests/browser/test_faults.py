"""Faults after start-up, and long runs of use."""

import random
import re
from datetime import date, datetime
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.leaks import holdings_after
from tests.browser.tabs import (
    button,
    expect_marks,
    field,
    figures,
    pass_time_until,
    play,
    puzzle,
    ready,
)
from wordle.site.site_words import shipped_words
from wordle.site.views import ON_DEMAND
from wordle.words.made_list import Entry, MadeList

# What to do to need each later asset, and what shows that it came.
NEEDS = {
    "play": ("#play", None, ".name:has-text('No.')"),
    "daily": ("#play", None, ".name:has-text('No.')"),
    **{
        f"words-{n}": (f"#play?practice={n}", None, f".current :nth-child({n}):last-child")
        for n in range(4, 9)
    },
    "solve": ("#solve", None, "tbody .chip"),
    "review": ("#review?answer=crane&guess=slate", None, ".ratings"),
    "check": ("#check", None, ".cm-editor"),
    "make": ("#make", "Make link", ".problem"),
    "lessons": (
        f"#play?list={MadeList('a', (Entry('otter', 'swims'),)).token}",
        None,
        ".clue:visible",
    ),
    "hints": ("#play", "Hint", ".why:has-text('still fit')"),
    "settings": ("#compare", "Settings", "#theme"),
    "embedding": ("#compare?answer=a&guess=b", "Embed", ".preview"),
    "licences": ("#compare", "Word-list notices and licences", "pre:has-text('UKACD')"),
}


@pytest.mark.parametrize("fault", ["missing", "short", "stalled"])
def test_each_later_asset_can_fail_and_be_retried(tabs, pages, site, fault):
    tabs.tolerate("Failed to load resource")
    at_start = {"wasm", "runtime", "start"}
    built = {path[7:].rpartition("-")[0] for path in site if path.startswith("assets/")}
    in_other_languages = {name for name in built if re.match(r"\w\w-", name)}
    # These come with a view's own code, or have tests of their own below.
    elsewhere = {*ON_DEMAND, "meanings", "carrying", "shell"}
    assert built - in_other_languages == at_start | NEEDS.keys() | elsewhere
    context = tabs.context()
    context.clock.install()
    page = tabs.open(context=context)
    for name, (fragment, press, result) in NEEDS.items():
        pages.faults = {f"/{name}-": fault}
        if name in ("daily", "words-5"):  # Their view has fetched them already.
            continue
        if name in ON_DEMAND:
            pages.faults = {f"/{each}-": fault for each in ON_DEMAND if ON_DEMAND[each] == name}
        if name == "play":
            pages.faults |= {"/daily-": fault, "/words-5-": fault}
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        if press:
            button(page, press).click()
        pass_time_until(page, page.get_by_role("alert"))
        expect(page.get_by_role("alert")).to_contain_text("Could not load")
        pages.faults = {}
        # Of several downloads, one may fail only after the first press.
        for _ in range(4):
            if button(page, "Retry").is_visible():
                button(page, "Retry").click()
                pass_time_until(page, page.locator(result).or_(button(page, "Retry")))
        expect(page.locator(result).first).to_be_visible()
        page.keyboard.press("Escape")


def retry(page, pages):
    pass_time_until(page, page.get_by_role("alert"))
    pages.faults = {}
    page.locator("#failure button").click()


@pytest.mark.parametrize("fault", ["missing", "short", "stalled"])
def test_what_loads_after_a_game_or_a_list_can_fail_and_be_retried(tabs, pages, fault):
    tabs.tolerate("Failed to load resource")
    context = tabs.context()
    context.clock.install()
    page = tabs.open("#play?day=2027-01-01", context=context)
    pages.faults = {"/meanings-": fault}
    play(page, "voter")
    retry(page, pages)
    expect(page.locator(".meanings")).to_contain_text("noun")
    pages.faults = {"/carrying-": fault}
    button(page, "Statistics").click()
    button(page, "Carry a streak over").click()
    retry(page, pages)
    expect(field(page, "Win %")).to_be_visible()
    page.goto(f"{pages.url}#make")
    field(page, "Words").fill("cat\ndog")
    button(page, "Make link").click()
    pages.faults = {"/shell-": fault}
    with page.expect_download():
        button(page, "Download as one file").click()
        retry(page, pages)


@pytest.mark.parametrize(
    ("name", "fault"),
    [("letters", "missing"), ("texts", "short"), ("catalogue", "stalled"), ("words-5", "short")],
)
def test_a_languages_files_can_fail_and_be_retried(tabs, pages, name, fault):
    tabs.tolerate("Failed to load resource")
    context = tabs.context()
    context.clock.install()
    pages.faults = {f"/es-{name}-": fault}
    page = tabs.open("#play?lang=es", context=context, wait=False)
    play(page, "arbol")
    retry(page, pages)
    expect(ready(page).locator("[data-board]")).to_have_text("ÁRBOL")


def test_damaged_records_and_a_clock_set_back_lose_nothing(tabs):
    context = tabs.context(timezone_id="UTC")
    context.clock.install(time=datetime.fromisoformat("2027-01-05T12:00Z"))
    damaged = {
        "game:daily:2027-01-05:1": '{"format":1',
        "mode": "x",
        "practice:5": "?",
        "theme": "<",
    }
    damaged = {f"wordle:english:{key}": value for key, value in damaged.items()}
    page = tabs.open(context=context)
    page.evaluate("saves => { Object.assign(localStorage, saves) }", damaged)
    page = tabs.open("#play", context=context)
    play(page, shipped_words().schedule.word(date(2027, 1, 5)))
    context.clock.set_system_time(datetime.fromisoformat("2027-01-02T12:00Z"))
    page = tabs.open("#play", context=context)
    assert figures(page) == ["1", "100%", "1", "1"]
    expect_marks(tabs.open("#play?day=2027-01-05", context=context), "22222")
    assert damaged.items() <= page.evaluate("({...localStorage})").items()


def test_any_address_gives_a_working_view(tabs):
    chance, page = random.Random(6), tabs.open()
    names = "answer guess marks day puzzle practice game mode hard length grid hide theme".split()  # noqa: SIM905
    names += ["boards", "adversary", "list", "word", "code", "steps", "common"]
    values = ["", "crane", "00102", "22222", "5", "9", "-1", "²", "a b", "a" * 20_000, "🟩" * 5]
    values += ["0000-00-00", "9999-12-31", "0001-01-01", "%", "%00", "%F0%9F", "%CC%81", ","]
    values += ["<img src=x onerror=alert(1)>"]
    for _ in range(150):
        view = chance.choice(["compare", "play", "solve", "review", "make", "constructor", ""])
        pairs = (
            f"{chance.choice(names)}={chance.choice(values)}" for _ in range(chance.randint(0, 5))
        )
        page.evaluate(
            """async fragment => {
                location.hash = fragment;
                do await new Promise(done => setTimeout(done, 5));
                while (!loading.hidden && failure.hidden);
            }""",
            f"#{view}?{'&'.join(pairs)}",
        )
        assert page.locator("#failure:visible, main img").count() == 0, page.url[:300]


def test_hundreds_of_games_leave_memory_flat(tabs):
    page = tabs.open("#play?practice=5")
    early, late = holdings_after(page, 100), holdings_after(page, 300)
    assert figures(page)[0] == "400"
    # A leak of one per game would add 300.
    slack = {"nodes": 50, "listeners": 5, "Python objects": 250, "JavaScript kB": 1000}
    assert all(late[name] - early[name] <= most for name, most in slack.items()), (early, late)


def test_markup_stays_text_wherever_it_is_shown(tabs, public):
    word, other = "<q>\"'&lt;", "&lt;'\"<q>"
    context = tabs.context()
    context.add_init_script(
        """new MutationObserver(() => document.querySelector('q') && console.error('markup'))
            .observe(document, {childList: true, subtree: true})"""
    )
    page = tabs.open(context=context)
    field(page, "Answer").fill(word)
    field(page, "Guess").fill(other)
    page.locator("[data-mark]").first.click()
    expect(page.locator(".why")).to_contain_text(word.upper())
    button(page, "Step by step").click()
    button(page, "Embed").click()
    for form in ("Iframe", "HTML", "Image", "Markdown", "Emoji", "Element"):
        button(page, form).click()
    assert page.locator("wordle-embed").get_attribute("answer") == word
    button(page, "Close").click()
    page.goto(public.url + puzzle(word, listed=False))
    expect(page.locator(".name")).to_have_text("A friend’s word")
    play(page, *[other] * 6)
    expect(page.locator(".result h2")).to_contain_text(word.upper())
    page.locator(".result .review").click()
    expect(page.locator(".findings h2").last).to_contain_text(other.upper())
    page.goto(f"{public.url}#solve?guess={quote(word)}&marks=0")
    expect(page.locator(".problem")).to_contain_text(word.upper())


def test_chromiums_memory_sampler_does_not_crash_the_tab(tabs):
    """Chromium samples a few allocations on its own. Sampling many makes the fault certain."""
    page = tabs.open()
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 2000})
    page.goto(f"{tabs.pages.url}#review?answer=crane&guess=slate")
    expect(page.locator(".ratings").first).to_be_visible()
