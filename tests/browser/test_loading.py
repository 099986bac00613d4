from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_marks, field, pass_time_until, ready

CAUSES = {
    "missing": "the server answered 404",
    "short": "cut short",
    "damaged": "the file is damaged",
    "cut": "cut off",
    "dropped": "connection failed",
    "stalled": "stalled",
}


def test_typing_before_python_is_kept_and_nothing_jumps(tabs, pages):
    pages.faults["wasm"] = "stalled"
    page = tabs.open(wait=False)
    field(page, "Answer").fill("allow")
    field(page, "Guess").fill("lolly")
    page.wait_for_function("progress.value > 0.3 && progress.value < 1")
    before = page.locator(".examples").bounding_box()
    pages.release.set()
    expect_marks(ready(page), "11200")
    assert page.locator(".examples").bounding_box() == before


@pytest.mark.parametrize(
    ("asset", "fault"),
    [*product(["wasm"], CAUSES), *product(["runtime", "start"], ["missing", "short", "stalled"])],
)
def test_a_failed_download_names_its_cause_and_can_be_retried(tabs, pages, asset, fault):
    tabs.tolerate("Failed to load resource")
    pages.faults[f"/{asset}-"] = fault
    context = tabs.context()
    context.clock.install()
    page = tabs.open(context=context, wait=False)
    field(page, "Answer").fill("allow")
    field(page, "Guess").fill("lolly")
    if fault == "stalled":
        pass_time_until(page, page.get_by_role("alert"))
    expect(page.get_by_role("alert")).to_contain_text(CAUSES[fault])
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    pages.faults.clear()
    button(page, "Retry").click()
    expect_marks(ready(page), "11200")


def test_no_webassembly(tabs):
    context = tabs.context()
    context.add_init_script("delete window.WebAssembly")
    page = tabs.open(context=context, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("no WebAssembly")
    expect(button(page, "Retry")).to_be_visible()


def test_no_javascript(tabs):
    page = tabs.open(java_script_enabled=False, wait=False)
    assert "needs JavaScript and WebAssembly" in page.inner_text("main")


def test_a_cut_off_single_file(tabs, site, tmp_path):
    (tmp_path / "half.html").write_bytes(site["wordle.html"][:3_000_000])
    tabs.tolerate("Failed to load resource")
    page = tabs.open(url=(tmp_path / "half.html").as_uri(), wait=False)
    expect(page.get_by_role("alert")).to_contain_text("damaged or incomplete")


def test_the_trimmed_library_can_still_report_an_error(tabs):
    report = tabs.open().evaluate(
        """async () => {
            const python = await wordleRuntime.loadPyodide();
            try { python.runPython('import wordle; wordle.wordle("ab", "c")') }
            catch (error) { return error.message }
        }"""
    )
    assert 'File "wordle/rule/scoring.py"' in report
    assert report.strip().endswith("LengthError: The answer has 2 letters and the guess has 1.")


def test_damage_is_noticed_without_https(tabs, pages):
    tabs.tolerate("integrity|Fetch API cannot load")
    pages.faults["/start-"] = "damaged"
    context = tabs.context()
    context.add_init_script("delete Crypto.prototype.subtle")
    page = tabs.open("#compare?answer=allow&guess=lolly", context=context, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("the file is damaged")
    pages.faults.clear()
    button(page, "Retry").click()
    expect_marks(ready(page), "11200")


def test_a_later_failure_is_in_reach_when_scrolled_or_under_a_dialog(tabs, pages):
    tabs.tolerate("Failed to load resource")
    page = tabs.open(viewport={"width": 320, "height": 400})
    pages.faults["/licences-"] = "missing"
    button(page, "Word-list notices and licences").click()
    expect(page.locator("#failure")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") > 100
    page.get_by_label("More").dispatch_event("click")
    button(page, "Settings").dispatch_event("click")
    expect(page.locator("dialog[open] #failure")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("main > #failure")).to_be_in_viewport(ratio=1)
    page.get_by_label("More").dispatch_event("click")
    button(page, "Settings").dispatch_event("click")
    expect(page.locator("dialog[open] #failure")).to_be_visible()
    pages.faults.clear()
    button(page, "Retry").click()
    expect(page.locator("#failure")).to_be_hidden()
    button(page.locator("dialog"), "Word-list notices and licences").click()
    expect(page.locator("pre:has-text('UKACD')")).to_be_visible()


def test_garbage_collection_is_on_after_start_up(tabs):
    assert tabs.open().evaluate(
        "async () => (await wordleRuntime.loadPyodide()).runPython('import gc; gc.isenabled()')"
    )
