"""A browser that played on version 1.0.0, with its offline copy, moves to this release."""

import subprocess
import sys
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.offline import expect_stored, go_offline, revisit
from tests.browser.tabs import button, expect_marks, field, figures, play, puzzle, ready
from tools.provision import ROOT

FIRST_RELEASE = "0ad639a"


def first_release(folder):
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    files = (path for path in (folder / "dist").rglob("*") if path.is_file())
    return {path.relative_to(folder / "dist").as_posix(): path.read_bytes() for path in files}


def test_every_game_setting_and_link_is_kept(tabs, pages, site, tmp_path):
    pages.files = first_release(tmp_path)
    context = tabs.context(service_workers="allow", timezone_id="UTC")
    context.clock.install(time=datetime.fromisoformat("2027-01-01T12:00Z"))
    page = tabs.open("#play", context=context)
    field(page, "Mode").select_option("hard")
    play(page, "slate", "voter")
    button(page, "Settings").click()
    field(page, "Theme").select_option("dark")
    page.get_by_label("High-contrast colours").check()
    links = {}
    for fragment, guess in (("#play?practice=7", "abalone"), (puzzle("crane"), "slate")):
        page = revisit(tabs, page, fragment)
        play(page, guess)
        expect(page.locator("[data-board]")).to_have_text(guess.upper())
        links[fragment] = guess.upper()
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")

    pages.files = site
    page = revisit(tabs, page)
    page.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")
    expect_stored(page, site, using=[])
    page = revisit(tabs, page, "#play")
    expect_stored(page, site)
    go_offline(tabs, page)
    page = revisit(tabs, page, "#play")
    expect_marks(page, "00011 22222")
    assert figures(page) == ["1", "100%", "1", "1"]
    look = page.evaluate("({...document.documentElement.dataset})")
    assert (look["theme"], look["contrast"]) == ("dark", "on")
    for fragment, letters in links.items():
        page.goto(pages.url + fragment)
        expect(ready(page).locator("[data-board]")).to_have_text(letters)
        expect(field(page, "Mode")).to_have_value("hard")
