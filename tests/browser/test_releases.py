"""One release replacing another, between real builds, and a site that moves."""

import json
import re
from base64 import b64encode
from datetime import datetime
from hashlib import sha256
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.offline import (
    STORED,
    assets_of,
    expect_stored,
    go_offline,
    installed,
    release_titled,
    revisit,
)
from tests.browser.tabs import button, expect_marks, play, puzzle, ready
from tools.provision import ROOT
from wordle.site.output import write_site
from wordle.site.server import loopback_server

CONFIRM = "() => wordleHost.confirmRelease()"
# Records in the tab's storage, which outlasts a reload, each time that a daily game may begin.
CONFIRM_AND_RECORD = "() => void wordleHost.confirmRelease().then(() => sessionStorage.begun = 1)"


@pytest.fixture(scope="session")
def next_release(compiled):
    return release_titled("Next", compiled)


def with_analytics(files):
    return files | {"index.html": files["index.html"] + b"<!-- added by the host -->"}


def expect_release(page, title):
    expect(page).to_have_title(title, timeout=30_000)
    return ready(page)


def test_a_returning_visitor_gets_the_new_release_and_its_offline_copy(
    tabs, pages, site, next_release
):
    pages.files = with_analytics(site)
    page = installed(tabs, puzzle("crane"))
    page.evaluate("async () => (await caches.open('another')).put('/a', new Response('kept'))")
    play(page, "slate")
    expect_marks(page, "00202")
    pages.files = with_analytics(next_release)
    page = expect_release(revisit(tabs, page, puzzle("crane"), wait=False), "Next")
    expect_stored(page, next_release)
    go_offline(tabs, page)
    page = expect_release(revisit(tabs, page, puzzle("crane")), "Next")
    expect_marks(page, "00202")
    assert page.evaluate("async () => (await caches.match('/a')).text()") == "kept"


def test_a_guess_typed_on_the_old_copy_is_played_in_the_new_release(tabs, pages, next_release):
    page = installed(tabs)
    page.context.clock.install(time=datetime.fromisoformat("2027-01-05T11:00Z"))
    pages.files, pages.faults = next_release, {"index.html": "held"}
    page = revisit(tabs, page)
    # With the clock stopped, the page's two seconds of patience cannot run out.
    page.context.clock.pause_at(datetime.fromisoformat("2027-01-05T12:00Z"))
    page.get_by_role("link", name="Play", exact=True).click()
    page.keyboard.type("slate\ncr")
    expect(page).to_have_title("Wordle")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('daily'))") == []
    pages.release.set()
    expect(page).to_have_title("Next")
    page.context.clock.resume()
    expect(ready(page).locator("[data-board]")).to_have_text("SLATECR")


def test_a_page_from_the_browsers_cache_is_replaced_without_a_worker(tabs, pages, next_release):
    page = tabs.open()
    pages.files = next_release
    expect_release(revisit(tabs, page, wait=False), "Next")


def test_a_sandboxed_embed_is_replaced(tabs, pages, blog, next_release):
    tabs.tolerate("404")
    frame = f'<iframe sandbox="allow-scripts" src="{pages.url}#compare?embed=1"></iframe>'
    blog.files["index.html"] = f'<link rel="icon" href="data:,">{frame}'.encode()
    page = tabs.open(url=blog.url, wait=False)
    ready(page.frame_locator("iframe").owner.element_handle().content_frame())
    pages.files = next_release
    page = tabs.open(url=blog.url, context=page.context, wait=False)
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("Next")


def test_serve_shows_the_new_site_on_the_same_port(tabs, site, next_release, tmp_path):
    write_site(tmp_path, site)
    with loopback_server(tmp_path, 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        tabs.origins.append(url := f"http://127.0.0.1:{server.server_port}/")
        page = tabs.open(url=url, service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        write_site(tmp_path, next_release)
        page.reload(wait_until="commit")
        expect_release(page, "Next")
        server.shutdown()


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_an_interrupted_update_leaves_the_old_release_for_offline_use(
    tabs, pages, next_release, fault
):
    page = installed(tabs)
    pages.files, pages.faults["/licences-"] = release_with_new_licences(next_release), fault
    page = expect_release(revisit(tabs, page, wait=False), "Next")
    outcome = page.evaluate(
        """async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise(done => installing.addEventListener('statechange', done));
            return installing.state;
        }"""
    )
    assert outcome == "redundant"
    go_offline(tabs, page)
    page = expect_release(revisit(tabs, page, "#solve"), "Wordle")
    expect(page.locator(".findings .chip").first).to_be_visible()


def release_with_new_licences(files):
    """Renames an asset that only the worker fetches, so that it has to."""
    old, new = b"assets/licences-", b"assets/licences-new-"
    return {
        path.encode().replace(old, new).decode(): content.replace(old, new)
        for path, content in files.items()
    }


def test_an_open_tab_keeps_working_for_one_release_and_then_reloads(
    tabs, pages, site, compiled, next_release
):
    tabs.tolerate("404")
    old = installed(tabs, puzzle("crane"))
    for files in (next_release, release_titled("Third", compiled)):
        pages.files = files
        old.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")
        expect_stored(old, files)
        if files is next_release:
            button(old, "Hint").click()  # This needs a bundle that the host no longer has.
            expect(old.locator(".why")).to_contain_text("still fit")
            expect(old).to_have_title("Wordle")
    kept = {
        key for key in old.evaluate(STORED) if key.startswith("assets/") and "snapshot" not in key
    }
    assert kept == {*assets_of(next_release), *assets_of(pages.files)}
    old.context.new_cdp_session(old).send("Network.clearBrowserCache")
    old.get_by_role("link", name="Review").first.click()
    expect_release(old, "Third")


def test_a_tab_left_open_asks_again_on_a_new_day(tabs, pages, next_release):
    context = tabs.context(timezone_id="UTC")
    context.clock.set_fixed_time(datetime.fromisoformat("2027-01-05T23:59:50Z"))
    page = tabs.open(context=context)
    page.evaluate(CONFIRM)
    pages.files = next_release
    pages.asked.clear()
    page.evaluate(CONFIRM)
    assert pages.asked == []
    context.clock.set_fixed_time(datetime.fromisoformat("2027-01-06T00:00:01Z"))
    page.evaluate(CONFIRM_AND_RECORD)
    assert expect_release(page, "Next").evaluate("sessionStorage.begun") is None


def test_a_silent_host_delays_a_daily_game_by_two_seconds(tabs, pages, next_release):
    context = tabs.context()
    context.clock.install(time=datetime.fromisoformat("2027-01-05T12:00Z"))
    page = tabs.open(context=context)
    pages.files, pages.faults = next_release, {"index.html": "held"}
    context.clock.pause_at(datetime.fromisoformat("2027-01-05T13:00Z"))
    page.evaluate(CONFIRM_AND_RECORD)
    context.clock.run_for(1999)
    assert page.evaluate("sessionStorage.begun") is None
    context.clock.run_for(1)
    assert page.evaluate("sessionStorage.begun") == "1"
    context.clock.resume()
    pages.release.set()
    expect_release(page, "Next")


def test_a_host_that_contradicts_itself_causes_one_reload(tabs, pages, next_release):
    tabs.tolerate("404")
    page, loads = tabs.open(), []
    page.on("domcontentloaded", loads.append)
    page.route(
        pages.url,
        lambda route: (
            route.continue_()
            if route.request.is_navigation_request()
            else route.fulfill(body=next_release["index.html"])
        ),
    )
    pages.faults["/daily-"] = "missing"
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("404", timeout=30_000)
    page.evaluate(CONFIRM)
    assert len(loads) == 1


@pytest.mark.parametrize("readable", [True, False])
def test_the_old_copy_of_a_moved_site_leads_on_and_offers_export(
    tabs, pages, blog, next_release, readable
):
    tabs.tolerate("CORS|Failed to load resource|behind a redirect")
    page = installed(tabs, puzzle("crane"))
    play(page, "slate")
    expect_marks(page, "00202")
    expect(page.locator("#moved")).to_be_hidden()
    blog.files, pages.moved_to = next_release, blog.url
    if not readable:
        blog.headers["Access-Control-Allow-Origin"] = "https://another.example"
    page = revisit(tabs, page)
    notice = page.locator("#moved")
    expect(notice.get_by_role("link")).to_have_text(blog.url if readable else re.compile("^See"))
    with page.expect_download() as download:
        notice.get_by_role("button", name="Export").click()
    assert "slate" in download.value.path().read_text("utf-8")
    with page.context.expect_page() as opened:
        notice.get_by_role("link").click()
    assert expect_release(opened.value, "Next").url.startswith(blog.url)


def test_the_first_versions_worker_hands_over(tabs, pages, next_release):
    register = b"<script>navigator.serviceWorker.register('service-worker.js')</script>"
    old_page = b'<title>First</title><link rel="icon" href="data:,">' + register
    about = {"page": b64encode(sha256(old_page).digest()).decode(), "assets": {"assets/a.txt": 1}}
    worker = (ROOT / "tests/fixtures/service-worker-1.0.0.js").read_bytes()
    pages.files = {
        "index.html": old_page,
        "assets/a.txt": b"a",
        "service-worker.js": f"self.release = {json.dumps(about)};".encode() + worker,
    }
    left_open = tabs.open(service_workers="allow", wait=False)
    left_open.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    pages.files = with_analytics(next_release)
    page = tabs.open(context=left_open.context, wait=False)
    expect(page).to_have_title("First")
    expect_stored(page, next_release, using=[])
    assert left_open.evaluate("async () => (await fetch('assets/a.txt')).text()") == "a"
    go_offline(tabs, page)
    expect_release(revisit(tabs, page), "Next")
