"""Nothing is lost: reloads, tabs, midnight, and storage that fails."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, choose, expect_marks, figures, marks_of, play, ready
from tools.provision import ROOT
from wordle.site.site_words import shipped_words


def word(day):
    return shipped_words().schedule.word(date.fromisoformat(day))


def at(tabs, moment, zone="Europe/London"):
    context = tabs.context(timezone_id=zone)
    context.clock.install(time=datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)))
    return context


@pytest.mark.parametrize(
    ("zone", "moment", "left"),
    [
        ("Pacific/Kiritimati", "2027-03-28T00:30", "23:29"),
        ("Pacific/Pago_Pago", "2027-03-28T23:30", "0:29"),
        ("Europe/London", "2027-03-28T00:30", "22:29"),  # The clocks go forward that night.
    ],
)
def test_one_word_per_calendar_date(tabs, zone, moment, left):
    page = tabs.open("#play", context=at(tabs, moment, zone))
    play(page, word("2027-03-28"))
    expect_marks(page, "22222")
    expect(page.locator(".countdown")).to_contain_text(f"Next word in {left}")


def test_a_game_across_midnight_counts_for_its_own_day(tabs):
    context = at(tabs, "2027-01-01T23:59")
    page = tabs.open("#play", context=context)
    play(page, "slate")
    context.clock.fast_forward(120_000)
    expect(page.locator(".why")).to_contain_text("A new day has begun")
    other = tabs.open("#play", context=context)
    expect(other.get_by_role("link", name="Finish yesterday’s game")).to_be_visible()
    page.reload()
    play(ready(page), word("2027-01-01"))
    page.get_by_role("link", name="Today’s word", exact=True).click()
    expect_marks(page, "")
    play(page, word("2027-01-02"))
    assert figures(page) == ["2", "100%", "2", "2"]


def test_archive(tabs):
    page = tabs.open("#play?day=2027-01-03", context=at(tabs, "2027-01-02T12:00"))
    expect(page.locator(".why")).to_contain_text("3 January 2027 is not out yet")
    choose(page, "Archive")
    expect(button(page, "3 January 2027, not played")).to_be_disabled()
    button(page, "Previous month").click()
    button(page, "25 December 2026, not played").click()
    expect(page.locator(".name")).to_contain_text("25 Dec 2026")
    play(page, word("2026-12-25"))
    assert figures(page) == ["1", "100%", "0", "0"]
    choose(page, "Archive")
    expect(button(page, "25 December 2026, won")).to_be_visible()


def test_two_tabs_share_a_game_and_survive_cleared_storage(tabs):
    context, answer = at(tabs, "2027-01-02T12:00"), word("2027-01-02")
    one, two = tabs.open("#play", context=context), tabs.open("#play", context=context)
    play(one, "slate")
    expect_marks(two, marks_of(answer, "slate"))
    play(two, "north")
    expect_marks(one, marks_of(answer, "slate", "north"))
    two.evaluate("localStorage.clear()")
    play(one, answer)
    two.reload()
    expect_marks(two, marks_of(answer, "slate", "north", answer))
    assert figures(two) == ["1", "100%", "1", "1"]
    assert all(
        key.startswith("wordle:english:") for key in two.evaluate("Object.keys(localStorage)")
    )


@pytest.mark.parametrize(
    "breakage",
    [
        """for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name,
            {get() { throw new DOMException('denied', 'SecurityError') }})""",
        """for (let size = 2 ** 22, n = 0; size >= 1; n++)
            try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size /= 2 }""",
    ],
    ids=["denied", "full"],
)
def test_the_game_goes_on_without_storage_and_says_so_once(tabs, breakage):
    context = at(tabs, "2027-01-02T12:00")
    context.add_init_script(f"if (location.protocol === 'http:') {{ {breakage} }}")
    page = tabs.open("#play", context=context)
    play(page, "slate")
    expect(page.locator(".why")).to_contain_text("cannot save")
    play(page, word("2027-01-02"))
    expect(page.locator(".why")).to_be_empty()
    assert figures(page)[0] == "1"


def test_export_and_import(tabs, tmp_path):
    first, second = (tabs.open("#play", context=at(tabs, "2027-01-02T12:00")) for _ in range(2))

    def load(page, path, note):
        with page.expect_file_chooser() as chooser:
            button(page, "Import history").click()
        chooser.value.set_files(path)
        expect(page.locator(".note")).to_contain_text(note)

    button(first, "Statistics").click()
    (tmp_path / "empty.json").touch()
    load(first, tmp_path / "empty.json", "empty")
    load(first, ROOT / "package.json", "not a history")
    load(first, ROOT / "tests/fixtures/history-1.json", "Imported 6 games")
    with first.expect_download() as download:
        button(first, "Export history").click()
    button(second, "Statistics").click()
    load(second, download.value.path(), "Imported 6 games")
    load(second, download.value.path(), "Imported 0 games")
    expect(second.locator("dialog .figures dd")).to_have_text(["2", "100%", "2", "2"])
    expect(second.locator(".result h2")).to_have_text("You got it in 3 guesses.")
    button(second, "Unfinished games").click()
    second.get_by_role("link", name="25 December 2026").click()
    expect_marks(second, "20000")


def test_an_import_is_refused_whole_until_storage_is_freed(tabs):
    context = at(tabs, "2027-01-02T12:00")
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => { window.asked = true }"
    )
    page = tabs.open("#play", context=context)
    play(page, "slate")
    assert not page.evaluate("window.asked")
    play(page, word("2027-01-02"))
    page.wait_for_function("window.asked")
    page.evaluate(
        """() => {
            localStorage.room = 'x'.repeat(1300);
            for (let size = 2 ** 22, n = 0; size >= 1; n++)
                try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size /= 2 }
            delete localStorage.room;
        }"""
    )
    keys = page.evaluate("Object.keys(localStorage).filter(key => key.includes('game')).sort()")
    button(page, "Statistics").click()
    page.set_input_files("[type=file]", ROOT / "tests/fixtures/history-1.json")
    expect(page.locator(".note")).to_contain_text("no room")
    assert (
        page.evaluate("Object.keys(localStorage).filter(key => key.includes('game')).sort()")
        == keys
    )
    button(page, "Free up storage").click()
    button(page, "Delete").click()
    expect(page.locator(".note")).to_have_text("Deleted 1 game.")
    expect_marks(page, "")
    assert not page.evaluate("Object.keys(localStorage).some(key => key.includes('game'))")
