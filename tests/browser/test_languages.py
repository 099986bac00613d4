"""The page in other languages."""

from playwright.sync_api import expect

from tests.browser.offline import expect_stored, go_offline, revisit
from tests.browser.tabs import button, choose, expect_accessible, expect_marks, play, puzzle, ready
from tools import translations
from wordle.game import Game
from wordle.message import Message
from wordle.site.builder import site_files
from wordle.site.site_words import shipped_words
from wordle.translations import wording_in


def spanish(text):
    return wording_in("es").say(Message(text))


def expect_languages(page, speaks, extra_key):
    expect(page.locator("html")).to_have_attribute("lang", speaks)
    expect(page.locator('[data-key="ñ"]')).to_have_count(extra_key)
    return ready(page)


def test_the_page_is_in_its_language_before_python_and_then_plays_in_it(tabs, pages):
    pages.faults["wasm"] = "held"
    page = tabs.open("#play?day=2027-01-01&lang=es", wait=False)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_role("link", name=spanish("Solve")).first).to_be_visible()
    page.locator('[data-key="ñ"]').click()
    page.keyboard.press("Backspace")
    pages.release.set()
    answer = Game.daily("2027-01-01", language="es").answer
    play(ready(page), "arbol", answer.key)
    expect(page.locator("[data-board]")).to_have_text(f"ÁRBOL{answer.capitals}")
    expect(button(page, spanish("Share"))).to_be_visible()
    expect_accessible(page)
    page.get_by_role("link", name=spanish("Review")).last.click()
    expect(page.locator(".engine .row").last).to_have_text(answer.capitals)


def test_the_browsers_language_is_offered_and_remembered_but_old_links_stay_english(tabs):
    page = tabs.open("#play", locale="es-MX")
    expect_languages(page, "en", 0)
    button(page, spanish("Switch to English")).click()
    expect_languages(page, "es", 1)
    page = expect_languages(revisit(tabs, page, "#play"), "es", 1)
    page.goto(tabs.pages.url + puzzle("crane"))
    play(expect_languages(page, "es", 0), "slate")
    expect_marks(page, "00202")
    expect(page.locator(".name")).to_contain_text("English")
    choose(page, spanish("Daily"))
    expect_languages(page, "es", 1)


def test_accepting_the_offer_keeps_a_friends_puzzle_and_outlasts_other_links(tabs):
    page = tabs.open(puzzle("crane"), locale="es")
    button(page, spanish("Switch to English")).click()
    play(expect_languages(page, "es", 0), "crane")
    expect_marks(page, "22222")
    expect_languages(revisit(tabs, page, "#play?lang=ru"), "es", 0)


def test_a_language_that_cannot_be_fetched_is_not_remembered(tabs, pages):
    tabs.tolerate("Failed to load resource")
    page = tabs.open()
    pages.faults = {"/es-": "dropped"}
    button(page, "Español").click()
    expect(page.get_by_role("alert")).to_contain_text("Could not load")
    expect_languages(revisit(tabs, page), "en", 0)


def test_a_declined_offer_is_not_made_again(tabs):
    page = tabs.open(locale="tr")
    button(page, "Close").click()
    expect(revisit(tabs, page).locator("#offer")).to_be_hidden()


def test_the_interface_and_the_words_can_differ(tabs):
    page = tabs.open("#play?lang=es")
    button(page, spanish("Settings")).click()
    page.get_by_label(spanish("Words in")).select_option("en")
    expect_languages(page, "es", 0)
    expect_languages(revisit(tabs, page, "#play"), "es", 0)


def test_letter_rules_alone_serve_compare_and_other_views_say_so(tabs):
    page = tabs.open("#compare?answer=שלום&guess=מלון&lang=he")
    expect_marks(page, "1220")
    page.get_by_role("link", name="Solve").first.click()
    expect(page.locator(".why")).to_contain_text("no words in עברית")
    expect(tabs.open("#compare?lang=xx").locator("#offer")).to_contain_text("“xx”")


def test_a_visitor_downloads_one_language_and_it_works_offline(tabs, pages):
    page = tabs.open("#compare?lang=ru", service_workers="allow")
    expect_stored(page, pages.files, using=["ru"])
    words = {
        name[7:].rpartition("-")[0] for name in pages.asked if "words" in name or "-te" in name
    }
    assert words == {"ru-words-5", "ru-texts"}
    go_offline(tabs, page)
    page = revisit(tabs, page, "#play?lang=ru")
    page.keyboard.insert_text("слово")
    page.keyboard.press("Enter")
    expect(page.locator("[data-board] [data-mark]")).to_have_count(5)


def test_a_file_is_built_in_another_language(tabs, compiled, tmp_path):
    files = site_files(shipped_words(language="es"), compiled)
    assert b'<html lang="es"' in files["index.html"]
    (tmp_path / "juego.html").write_bytes(files["wordle.html"])
    page = tabs.open("#play", url=(tmp_path / "juego.html").as_uri())
    play(expect_languages(page, "es", 1), "zzzzz")
    expect(page.locator(".why")).to_contain_text("ZZZZZ no ")


def test_an_embed_takes_a_language(tabs, public, blog):
    element = '<wordle-embed answer="kitap" guess="KİTAP" lang="tr"></wordle-embed>'
    head = '<meta charset="utf-8"><link rel="icon" href="data:,">'
    head += f'<script src="{public.url}embed.js"></script>'
    blog.files["index.html"] = (head + element).encode()
    page = tabs.open(url=blog.url, wait=False)
    button(page, wording_in("tr").say(Message("Try your own words"))).click()
    expect_marks(page.locator("iframe").element_handle().content_frame(), "22222")


def test_markup_in_a_translation_stays_text(tabs, pages, compiled, monkeypatch):
    catalogue = wording_in("es").catalogue
    for sentence, translated in list(catalogue._catalog.items()):
        monkeypatch.setitem(catalogue._catalog, sentence, f"{translated}<u>\"'")
    monkeypatch.setattr("wordle.site.languages.compiled_catalogue", lambda _: _marked_up())
    pages.files = site_files(compiled=compiled)
    page = tabs.open(puzzle("otoño", listed=False) + "&lang=es")
    play(page, "abcde")
    expect(page.locator(".reasons li").first).to_contain_text("<u>")
    expect(page.locator("header")).to_contain_text("<u>")
    assert page.locator("u").count() == 0


def _marked_up():
    catalogue = translations.updated("es", translations.sentences())
    for message in list(catalogue)[1:]:
        if isinstance(message.string, str):
            message.string += "<u>\"'"
    return translations.compiled(catalogue)
