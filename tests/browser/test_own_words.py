from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import expect_accessible, expect_marks, figures, marks_of, play
from wordle.rule.language import ENGLISH
from wordle.site.builder import site_files
from wordle.site.own_words import own_words
from wordle.words.schedule import Schedule

LISTS = {
    "German": "Größe Bären Äpfel Süden Tür",
    "Greek": "λόγος ήλιος κήπος νύχτα φως",
    "Hebrew": "שלום אהבה ילדה חתול אור",
}


@pytest.mark.parametrize("language", LISTS)
def test_all_four_views_in_another_language(tabs, pages, compiled, language):
    words = [ENGLISH.word(word) for word in LISTS[language].split()]
    schedule = Schedule(language).with_answers(words[:1], date.today())
    pages.files = site_files(own_words(words, [], schedule, language, ""), compiled)
    answer, other = words[:2]
    page = tabs.open("#play", viewport={"width": 320, "height": 568})
    for guess in (answer[::-1], answer):
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
            320,
            568,
        ]
        for letter in ENGLISH.tiles(guess):
            page.locator(f'[data-key="{letter}"]').click()
        page.get_by_role("button", name="Enter").click()
    expect_marks(page, marks_of(answer, answer[::-1], answer))
    first, second = (
        page.locator("[data-board] [data-mark]").nth(n).bounding_box()["x"] for n in (0, 1)
    )
    assert (first > second) == (language == "Hebrew")
    expect_accessible(page)
    page.locator(".result .review").click()
    expect(page.locator(".engine .row").last).to_have_text(answer.capitals)
    page.goto(f"{pages.url}#solve?guess={other}&marks={marks_of(answer, other)}")
    expect(page.locator(".chips")).to_contain_text(answer.capitals)
    page.goto(f"{pages.url}#compare?answer={answer}&guess={other}")
    expect_marks(page, marks_of(answer, other))


def test_saves_stay_apart_and_survive_a_rebuild_with_more_words(tabs, cli, dist, tmp_path):
    words, context = tmp_path / "words.csv", tabs.context()
    url, title = (tmp_path / "site/wordle.html").as_uri(), "</title><b>4b</b> <!-- & "

    def build(text):
        words.write_text(text, encoding="utf-8-sig", newline="\r\n")
        done = cli(
            "build",
            "--out",
            tmp_path / "site",
            "--answers",
            words,
            "--title",
            title,
            "--no-hints",
            "--no-solve",
        )
        assert done.returncode == 0
        return done.stderr

    said = build("Word,Meaning\nOtter,swims\nice cream,cold\n")
    assert "read 1 word" in said
    assert "Skipped line 3: The word has a space" in said
    page = tabs.open(url=url, context=context)
    expect(page).to_have_title(title.strip())
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator('[href="#solve"], [data-action="hint"]:visible')).to_have_count(0)
    play(page, "zzzzz", "otter")
    assert (
        figures(tabs.open("#play", url=(dist / "wordle.html").as_uri(), context=context))[0] == "0"
    )
    build("Word\nBadger\nOtter\nStoat\n")
    page = tabs.open("#play", url=url, context=context)
    expect_marks(page, "00000 22222")
    assert figures(page)[0] == "1"
