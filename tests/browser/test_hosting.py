"""GitHub Pages, and the offline copy."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.offline import expect_stored, go_offline, installed, revisit
from tests.browser.tabs import button, expect_marks, play, puzzle

DAMAGE_STORED = """async path => {
  const cache = await caches.open('wordle:/repo/');
  const stored = await cache.match((path += '?decoded'));
  const bytes = new Uint8Array(await stored.arrayBuffer()).fill(0, 1000, 5000);
  await cache.put(path, new Response(bytes, {headers: stored.headers}));
}"""

_SNAPSHOT = "(await (await caches.open('wordle:/repo/')).keys()).find(k => /snapshot/.test(k.url))"
UNTIL_A_SNAPSHOT = f"""async () => {{
  for (let tries = 0; tries < 600 && !{_SNAPSHOT}; tries++) {{
    await new Promise(done => setTimeout(done, 50));
  }}
}}"""
DAMAGE_THE_SNAPSHOT = f"""async () => {{
  const [cache, key] = [await caches.open('wordle:/repo/'), {_SNAPSHOT}];
  const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  await cache.put(key, new Response(memory.fill(7, 4096)));
}}"""
STARTED_FROM_A_SNAPSHOT = (
    "async () => Boolean((await wordleRuntime.loadPyodide())._api.config._loadSnapshot)"
)
IN_PYTHON = "async code => (await wordleRuntime.loadPyodide()).runPython(code)"


def test_everything_works_offline_after_one_visit(tabs, pages):
    page = installed(tabs)
    names = [name for name, _ in pages.sent]
    assert len(names) == len(set(names))
    session = page.context.new_cdp_session(page)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    go_offline(tabs, page)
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
    expect_stored(page, site)
    go_offline(tabs, page)
    expect(revisit(tabs, page, "#solve").locator(".findings .chip").first).to_be_visible()


@pytest.mark.parametrize("asset", ["wasm", "runtime", "start"])
def test_retry_replaces_a_damaged_asset_in_the_offline_copy(tabs, pages, site, asset):
    tabs.tolerate("Failed to load resource|Invalid or unexpected token|SyntaxError")
    page = installed(tabs)
    page.evaluate(DAMAGE_STORED, next(path for path in site if f"/{asset}-" in path))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = revisit(tabs, page, "#compare?answer=allow&guess=lolly", wait=False)
    expect(page.get_by_role("alert")).to_contain_text("the file is damaged")
    button(page, "Retry").click()
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=30_000)
    go_offline(tabs, page)
    expect_marks(revisit(tabs, page, "#compare?answer=allow&guess=lolly"), "11200")


def with_a_snapshot(tabs):
    """A first visit in a browser that has no service worker."""
    page = tabs.open(service_workers="block")
    page.evaluate(UNTIL_A_SNAPSHOT)
    return page


def test_a_second_visit_starts_from_the_snapshot_and_everything_works(tabs):
    page = revisit(tabs, with_a_snapshot(tabs), "#play?day=2027-01-01&boards=2&lang=es")
    assert page.evaluate(STARTED_FROM_A_SNAPSHOT)
    play(page, "arbol")
    page.locator('[data-action="hint"]').click()
    expect(page.locator(".hints li")).to_have_count(1)
    page.context.clock.set_fixed_time(datetime.fromisoformat("2027-03-04T12:00Z"))
    page = revisit(tabs, page, "#play")
    expect(page.locator(".name")).to_contain_text("4 Mar 2027")


def test_the_snapshot_has_already_imported_embed(tabs):
    page = revisit(tabs, with_a_snapshot(tabs), "#compare?answer=allow&guess=lolly")
    assert page.evaluate(IN_PYTHON, "import sys; 'wordle.app.embedding' in sys.modules")
    button(page, "Embed").click()
    expect(page.locator("dialog .preview")).to_contain_text("Answer: ALLOW")


def test_a_damaged_snapshot_is_dropped(tabs):
    tabs.tolerate("")
    page = with_a_snapshot(tabs)
    page.evaluate(DAMAGE_THE_SNAPSHOT)
    page = revisit(tabs, page, "#compare?answer=allow&guess=lolly", wait=False)
    expect(page.locator("[data-mark]")).to_have_count(5, timeout=40_000)
    assert not page.evaluate(STARTED_FROM_A_SNAPSHOT)


def test_a_second_visit_decodes_nothing_again_even_without_the_worker(tabs, pages):
    page = with_a_snapshot(tabs)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    pages.asked.clear()
    expect_marks(revisit(tabs, page, "#compare?answer=allow&guess=lolly"), "11200")
    assert not [name for name in pages.asked if ".xz" in name]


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
