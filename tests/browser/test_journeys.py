"""The main journeys, each written once. With --all-browsers they run in three engines."""

from urllib.parse import quote

import pytest

from tests.browser import drivers
from tests.browser.tabs import READ_BOARD, puzzle
from wordle.app.starters import STARTERS
from wordle.solver import suggest

MARKS = f"({READ_BOARD})()"


def the(selector):
    return f"document.querySelector('{selector}')"


def text(selector):
    return f"{the(selector)}?.textContent"


@pytest.fixture
def driver(engine, tabs):
    if engine == "chromium":
        yield drivers.PlaywrightDriver(tabs.context().new_page())
    else:
        with getattr(drivers, engine)() as started:
            yield started


@pytest.fixture(params=["hosted", "from disk"])
def url(request, pages, dist):
    return pages.url if request.param == "hosted" else (dist / "wordle.html").as_uri()


def test_compare(driver, url):
    driver.open(url)
    for field, word in (("#answer", "float"), ("#guess", "balsa")):
        driver.click(the(field))
        driver.type(word)
    driver.expect(MARKS, "01100")
    driver.click(the("[data-mark]:last-child"))
    driver.expect(text(".why"), "A is grey: FLOAT has one A, and the A in place 2 already used it.")
    driver.expect("location.hash", "#compare?answer=float&guess=balsa")


def test_play_reload_and_review(driver, url):
    driver.open(url + puzzle("crane"))
    driver.type("slate\n")
    driver.expect(MARKS, "00202")
    driver.reload()
    driver.ready()
    driver.expect(MARKS, "00202")
    driver.click(the('[data-key="c"]'))
    driver.type("rane\n")
    driver.click(the('[aria-label="Statistics"]'))
    driver.expect(text(".figures dd"), "1")
    driver.click(the("dialog .close"))
    driver.click(the(".result .review"))
    driver.expect(text(".engine > :last-child"), "CRANE")


def test_solve(driver, url):
    driver.open(url + "#solve")
    driver.ready()
    driver.click(the("#next"))
    driver.type("crane\n")
    for place in (3, 5, 5):
        driver.click(the(f"[data-mark]:nth-child({place})"))
    driver.expect(text("tbody .chip"), suggest([("crane", "00102")])[0].word.upper())


def check_the_naive_function(driver):
    driver.ready()
    driver.click(the('[data-action="check"]'))
    driver.expect(f"{the('[data-verdict]')}?.dataset.verdict", "wrong")


def test_check(driver, url):
    driver.open(url + "#check")
    driver.ready()
    driver.click(the('[data-value="naive"]'))
    driver.expect(text(".cm-line"), "def feedback(guess, answer):")
    check_the_naive_function(driver)


@pytest.mark.parametrize("post", ["hosted", "from disk"])
def test_embed(driver, public, blog, tmp_path, post):
    blog.files["index.html"] = public.files["example-post.html"]
    (tmp_path / "post.html").write_bytes(blog.files["index.html"])
    driver.open(blog.url if post == "hosted" else (tmp_path / "post.html").as_uri())
    inside = f"{the('wordle-embed')}?.shadowRoot?.querySelector"
    driver.click(f"{inside}('button')")
    driver.enter_frame(f"{inside}('iframe')")
    driver.expect(MARKS, "01100")


def test_sandboxed_frame(driver, public, blog):
    source = f"{public.url}#compare?answer=allow&guess=lolly&embed=1"
    frame = (
        f'<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="{source}"></iframe>'
    )
    blog.files["index.html"] = frame.encode()
    driver.open(blog.url)
    driver.enter_frame(the("iframe"))
    driver.expect(MARKS, "11200")
    driver.read(f"location.hash = 'check?embed=1&code={quote(STARTERS['naive'])}'")
    check_the_naive_function(driver)
