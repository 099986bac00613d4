"""The main journeys, each written once. With --all-browsers they run in three engines."""

from urllib.parse import quote

import pytest

from tests.browser import drivers
from tests.browser.tabs import READ_BOARD, marks_of, puzzle
from wordle.app.starters import STARTERS
from wordle.game import Game
from wordle.solver import suggest
from wordle.words.made_list import Entry, MadeList

MARKS = f"({READ_BOARD})()"
TWO_BOARDS = "play?day=2027-01-01&boards=2"
MADE_LIST = f"play?list={MadeList('a', (Entry('otter', 'It floats.'),)).token}"
SPANISH = "compare?answer=%C3%A1rbol&guess=arbol&lang=es"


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
    driver.expect(text("dialog .figures dd"), "1")
    driver.click(the("dialog .close"))
    driver.expect(f"{the('.result')}.hidden || document.getAnimations().length > 0", False)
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


def play_two_boards(driver):
    driver.ready()
    driver.click(the(".stage"))
    answers = Game.daily("2027-01-01", boards=2).answers
    driver.type("".join(f"{answer}\n" for answer in answers))
    driver.expect(MARKS, f"22222 {marks_of(answers[1], *answers)}")
    driver.expect(text(".result h2"), "You got them all in 2 guesses.")


def play_the_list(driver):
    driver.ready()
    driver.expect(text(".clue"), "It floats.")
    driver.click(the(".stage"))
    driver.type("otter\n")
    driver.expect(MARKS, "22222")


def compare_in_spanish(driver, speaks):
    driver.expect(MARKS, "22222")
    driver.expect("document.documentElement.lang", speaks)


def test_several_boards_a_made_list_and_another_language(driver, url):
    driver.open(f"{url}#{TWO_BOARDS}")
    play_two_boards(driver)
    driver.read(f"location.hash = '{MADE_LIST}'")
    play_the_list(driver)
    driver.read(f"location.hash = '{SPANISH}'")
    compare_in_spanish(driver, "en" if url.startswith("file:") else "es")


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
    driver.read(f"location.hash = '{TWO_BOARDS}&embed=1'")
    play_two_boards(driver)
    driver.read(f"location.hash = '{MADE_LIST}&embed=1'")
    play_the_list(driver)
    driver.read(f"location.hash = '{SPANISH}&embed=1'")
    compare_in_spanish(driver, "es")
