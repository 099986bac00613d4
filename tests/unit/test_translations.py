"""The catalogues are whole and current, and each language's games work in it."""

import pytest

from tests.unit.fakes import FakeSite, PlayTab
from tools import translations
from wordle.app.play.results import shared_result
from wordle.game import Game
from wordle.message import Number, Plural
from wordle.rule.languages import language_named
from wordle.saves.history import export_history, import_history
from wordle.saves.saves import Saves
from wordle.translations import FOLDER, translated_codes, wording_in
from wordle.words.shipped import pack_codes

CODES = ["de", "es", "fr", "pt", "ru", "tr"]


@pytest.fixture(scope="module")
def sentences():
    return translations.sentences()


def test_each_pack_has_a_translation():
    assert translated_codes() == CODES == [code for code in pack_codes() if code != "en"]


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_and_its_compiled_file_matches(sentences, code):
    catalogue = translations.updated(code, sentences)
    assert list(translations.problems(catalogue)) == []
    is_current = (FOLDER / f"{code}.mo").read_bytes() == translations.compiled(catalogue)
    assert is_current, "Run python -m tools.translations."


@pytest.mark.parametrize("wrong", ["", "Fila", "Fila {numero}", "Fila {number} {", "{number:q}"])
def test_a_missing_sentence_or_a_wrong_gap_is_found(wrong):
    catalogue = translations.updated("es", {"Row {number}": []})
    catalogue["Row {number}"].string = wrong
    assert len(list(translations.problems(catalogue))) == 1


def test_figures_have_the_languages_own_separators():
    assert wording_in("de").say(Number(1234.56, ",.1f")) == "1.234,6"
    assert "1.200" in wording_in("de").say(Plural("{count} word", "{count:,} words", 1200))
    assert all(len(wording_in(code).say(Number(1234.5, ",.1f"))) == 7 for code in CODES)


def test_plurals_are_the_languages_own():
    said = (
        wording_in("ru").say(Plural("{count} letter", "{count} letters", n)) for n in (1, 2, 5, 21)
    )
    assert list(said) == ["1 буква", "2 буквы", "5 букв", "21 буква"]


@pytest.mark.parametrize("code", CODES)
def test_every_game_and_its_hints_work_in_each_language(storage, code):
    site = FakeSite(storage=storage, language=language_named(code), url="https://a.example/")
    for query in ("", "practice", "boards=2", "adversary=1"):
        tab = PlayTab(site, query)
        assert tab.do("hint").said
        while not tab.game.over:
            pairs = zip(tab.game.answers, tab.game.boards, strict=True)
            tab.play(next(answer.key for answer, board in pairs if not board.solved))
        assert tab.game.won
        assert str(shared_result(tab.controller.lobby, tab.controller.session)).endswith(
            f"lang={code}"
        )
    assert PlayTab(site).game.answer == Game.daily("2027-01-02", language=code).answer
    english = FakeSite(storage=storage)
    assert not PlayTab(english).game.guesses
    history, elsewhere = (
        export_history(Saves(english.store), "english"),
        FakeSite(language=site.language),
    )
    import_history(history.encode(), Saves(elsewhere.store), "english")
    assert PlayTab(elsewhere).game.won


def test_a_language_with_no_pack_says_so_and_still_plays_a_challenge(cli):
    site = FakeSite(language=language_named("he"))
    assert "no words in עברית" in PlayTab(site).said
    query = cli("link", "שלום", "--language", "he").stdout.strip().partition("?")[2]
    assert PlayTab(site, query).play("מלון").marks == "1220"


def test_a_pasted_link_keeps_its_language():
    spanish = PlayTab(FakeSite(language=language_named("es")))
    for pasted, language in (
        ("lfhxzv6zmdfu5yt7", ""),
        ("#play?puzzle=lfhxzv6zmdfu5yt7&lang=fr", "fr"),
    ):
        assert ("lang", language) in spanish.do("paste", pasted).history[-1].public


def test_the_command_line_speaks_its_words_language_or_another(cli):
    arguments = "compare", "ÁRBOL", "arbol", "--language", "es", "--format", "names"
    assert cli(*arguments).stdout.split() == ["verde"] * 5
    assert cli(*arguments, "--interface", "en").stdout.split() == ["green"] * 5
