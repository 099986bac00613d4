"""Browser tabs under watch, and what the tests ask of them."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tools.provision import ROOT
from wordle import score
from wordle.text.rows import digits
from wordle.words.challenge import Challenge

READ_BOARD = """() => [...document.querySelectorAll('[data-board] .row')]
    .map(row => [...row.querySelectorAll('[data-mark]')]
        .map(tile => ['absent', 'present', 'correct'].indexOf(tile.dataset.mark)).join(''))
    .filter(Boolean).join(' ')"""


class Tabs:
    def __init__(self, browser, pages):
        self.browser, self.pages = browser, pages
        self.contexts, self.complaints = [], []
        self.origins = [pages.origin, "file:", "blob:", "data:"]
        self.tolerated = []

    def context(self, **options):
        defaults = {
            "permissions": ["clipboard-read", "clipboard-write"],
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = self.browser.new_context(**defaults | options)
        if "service_workers" not in options:
            # Storing Python for a next visit that never comes would only slow the tests.
            context.add_init_script("delete window.caches")
        context.on("console", lambda line: line.type == "error" and self._complain(line.text))
        context.on("weberror", lambda event: self._complain(str(event.error)))
        context.on("request", lambda request: self._check(request.url))
        self.contexts.append(context)
        return context

    def open(self, fragment="", *, url=None, context=None, wait=True, **options):
        page = (context or self.context(**options)).new_page()
        page.goto((url or self.pages.url) + fragment, wait_until="domcontentloaded")
        return ready(page) if wait else page

    def tolerate(self, pattern):
        self.tolerated.append(pattern)

    def close(self):
        for context in self.contexts:
            context.close()

    def _complain(self, text):
        if not any(re.search(pattern, text) for pattern in self.tolerated):
            self.complaints.append(text)

    def _check(self, url):
        if not url.startswith(tuple(self.origins)):
            self.complaints.append(f"Request to another site: {url}")


def ready(page):
    root = page.locator("html")
    # A new frame is blank at first, and has no state at all.
    expect(root).to_have_attribute("data-state", re.compile("^(?!loading$)."), timeout=30_000)
    assert root.get_attribute("data-state") == "ready", page.inner_text("#failure")
    expect(page.locator("#loading")).to_be_hidden()
    return page


def expect_marks(page, rows):
    """`rows` is each scored row's digits, space separated."""
    try:
        page.wait_for_function(f"rows => ({READ_BOARD})() === rows", arg=rows, timeout=15_000)
    finally:
        assert page.evaluate(READ_BOARD) == rows


def field(page, label):
    return page.get_by_label(label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def in_menu(page):
    """Opens Play's menu, and gives its contents."""
    menu = page.locator(".bar .menu")
    if menu.get_attribute("open") is None:
        menu.locator("summary").click()
    return menu


def choose(page, name):
    in_menu(page).locator("a, button").filter(has_text=re.compile(f"^{name}")).click()


def clipboard(page):
    expect(page.locator("#toast")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def expect_accessible(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    assert not found, [(v["id"], [node["html"] for node in v["nodes"]]) for v in found]


def play(page, *guesses):
    page.keyboard.type("".join(f"{guess}\n" for guess in guesses))


def marks_of(answer, *guesses):
    return " ".join(digits(score(guess, answer=answer)) for guess in guesses)


def puzzle(word, listed=True):
    return f"#play?puzzle={Challenge(word, listed).token}"


def figures(page):
    """Played, win rate, streak and best streak."""
    button(page, "Statistics").click()
    shown = page.locator("dialog .figures dd").all_inner_texts()
    button(page, "Close").click()
    return shown


def pass_time_until(page, locator):
    """Moves an installed clock on, so that a stalled download is noticed without the wait."""
    for _ in range(20):
        with suppress(PlaywrightTimeout):
            return locator.filter(visible=True).first.wait_for(timeout=700)
        page.context.clock.fast_forward(16_000)
    raise AssertionError(f"Never shown: {locator}")
