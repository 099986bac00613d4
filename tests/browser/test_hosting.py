"""GitHub Pages, offline use, and one release replacing another."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_marks, play, puzzle, ready
from wordle.site.builder import site_files
from wordle.site.site_words import english_words

WORKER_IN = """async state => {
  for (let tries = 0; tries < 300; tries++) {
    if ((await navigator.serviceWorker.getRegistration())?.[state]) return true;
    await new Promise(done => setTimeout(done, 50));
  }
}"""
COUNT_STORED = "async () => (await (await caches.open('wordle:/repo/')).keys()).length"


@pytest.fixture
def next_release(compiled):
    """Every Python bundle has another name, and the title shows which release is running."""
    changed = {name: data + b"\n" for name, data in compiled.items() if name.endswith(".bin")}
    return site_files(english_words("Next"), compiled | changed)


def installed(tabs, fragment=""):
    page = tabs.open(fragment, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return page


def revisit(tabs, page, fragment=""):
    context = page.context
    page.close()
    context.new_page().wait_for_timeout(500)
    return tabs.open(fragment, context=context)


def test_everything_works_offline_after_one_visit(tabs, pages):
    page = installed(tabs)
    names = [name for name, _ in pages.sent]
    assert len(names) == len(set(names))
    session = page.context.new_cdp_session(page)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    session.send("Network.clearBrowserCache")
    pages.faults[""] = "dropped"
    tabs.tolerate("Failed to load resource|fetching the script")
    page = revisit(tabs, page, "#compare?answer=allow&guess=lolly")
    expect_marks(page, "11200")
    for word in ("word", "crane", "planet", "abalone", "elephant"):
        page.goto(pages.url + puzzle(word))
        expect_marks(page, "")
        play(page, word)
        expect_marks(page, "2" * len(word))
    for fragment in ("#solve", "#review?answer=crane&guess=slate"):
        page.goto(pages.url + fragment)
        expect(page.locator(".findings .chip").first).to_be_visible()


def test_a_deleted_offline_copy_is_made_again(tabs, pages, site):
    tabs.tolerate("Failed to load resource|fetching the script")
    page = installed(tabs)
    page.evaluate("caches.delete('wordle:/repo/')")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = revisit(tabs, page)
    whole = 1 + sum(name.startswith("assets/") for name in site)
    for _ in range(150):
        if page.evaluate(COUNT_STORED) < whole:
            page.wait_for_timeout(100)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    pages.faults[""] = "dropped"
    expect(revisit(tabs, page, "#solve").locator(".findings .chip").first).to_be_visible()


@pytest.mark.parametrize("fault", ["missing", "cut", "short"])
def test_an_update_waits_for_a_later_visit_and_survives_interruption(
    tabs, pages, next_release, fault
):
    page = installed(tabs, puzzle("crane"))
    page.evaluate(
        "async () => (await caches.open('another-project')).put('/a', new Response('kept'))"
    )
    play(page, "slate")
    pages.files, pages.faults["/review-"] = next_release, fault
    outcome = page.evaluate(
        """async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing;
            await new Promise(done => worker.addEventListener('statechange', done));
            return worker.state;
        }"""
    )
    assert outcome == "redundant"
    page = revisit(tabs, page, puzzle("crane"))
    expect(page).to_have_title("Wordle")
    pages.faults.clear()
    for _ in range(2):  # The first may only join an attempt that the visit began.
        page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
        page.wait_for_timeout(300)
    assert page.evaluate(WORKER_IN, "waiting")
    button(page, "Hint").click()  # The old release's bundle, which the site no longer has.
    expect(page.locator(".why")).to_contain_text("words still fit")
    page = revisit(tabs, page, puzzle("crane"))
    expect(page).to_have_title("Next")
    expect_marks(page, "00202")
    assert page.evaluate("async () => (await caches.match('/a')).text()") == "kept"
    assert page.evaluate(COUNT_STORED) == 1 + sum(
        name.startswith("assets/") for name in next_release
    )


def test_a_cached_page_whose_assets_were_replaced_recovers(tabs, pages, next_release):
    tabs.tolerate("404")
    page = tabs.open()
    pages.files = next_release
    page = revisit(tabs, page)
    expect(page).to_have_title("Wordle")
    page.get_by_role("link", name="Play").click()
    expect(page).to_have_title("Next")
    expect(ready(page).locator(".name")).to_contain_text("No.")


def test_the_policy_keeps_other_sites_out(tabs, blog):
    tabs.tolerate("Content Security Policy")
    blog.files["index.html"] = b"reached"
    page = tabs.open()
    assert (
        page.evaluate("url => fetch(url).then(() => 'reached', () => 'blocked')", blog.url)
        == "blocked"
    )


def test_a_hosted_page_offers_the_single_file(tabs, site):
    page = tabs.open()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as one file").click()
    assert download.value.path().read_bytes() == site["wordle.html"]
