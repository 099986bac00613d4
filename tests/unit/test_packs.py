import json
from datetime import date, timedelta

import pytest

from tools.packs.__main__ import schedule
from tools.packs.lists import Review, Vocabulary, review
from tools.packs.sources import RECIPES, Evidence
from wordle import score
from wordle.cli import main
from wordle.errors import OptionError
from wordle.rule.languages import language_named
from wordle.solver import evaluate, suggest
from wordle.words import accepted, answers
from wordle.words.challenge import read_challenge
from wordle.words.shipped import pack_codes, pack_for

# Pronouns, verb forms and plurals: players try them, and no game should hide them.
EVERYDAY = {
    "de": "jeder meine ihnen wurde läuft hunde bäume",
    "es": "ellos tengo somos están puedo casas niños",
    "fr": "elles leurs avons étais allez chats oeufs",
    "pt": "vocês minha tenho somos estão casas gatos",
    "ru": "этого моего хочет видел пошла книги людей",
    "tr": "benim onlar geldi yaptı evler kedim okula",
}


@pytest.fixture
def run(capsys):
    def command(line, status=0):
        assert main(line.split()) == status
        return capsys.readouterr()[bool(status)]

    return command


@pytest.mark.parametrize("code", EVERYDAY)
def test_each_pack_is_whole(code):
    language = language_named(code)
    pack = pack_for(language)
    words, lines = pack.lexicon(5), pack.list_text(5).splitlines()
    openers = words.openers + words.hard_openers
    assert len(words.weights) + len(openers) == sum(line[0] != "[" for line in lines)
    assert {len(key) for key in words.weights} == {5}
    assert set("".join(words.weights)) <= set("".join(language.keyboard))
    assert len(words.answers) >= 1000
    assert len(words.weights) >= 7000
    assert len(words.openers) == len(words.hard_openers) == 8
    assert len(words.hurtful) > 20
    assert not words.hurtful & {*words.answers, *openers}
    assert set(EVERYDAY[code].split()) <= {*accepted(5, code)} - {*answers(5, code)}
    assert pack.schedule().first_day == date(2027, 1, 1)
    assert sorted(pack.schedule().eras[-1].words) == sorted(answers(5, code))
    assert all(package.title in pack.notice() for package in RECIPES[code].packages)


@pytest.mark.parametrize("code", EVERYDAY)
def test_each_pack_follows_its_review(code):
    language = language_named(code)
    decided, words = review(language), pack_for(language).lexicon(5)
    assert decided.not_answers.isdisjoint(answers(5, code))
    assert decided.extra_answers <= set(answers(5, code))
    assert set(map(language.key, decided.hurtful)) <= words.hurtful


def test_each_language_keeps_its_own_saves():
    assert pack_codes() == sorted(["en", *EVERYDAY])
    assert len({pack_for(language_named(code)).schedule().site for code in pack_codes()}) == 7


def test_a_changed_list_keeps_past_days():
    spanish, today = language_named("es"), date(2027, 3, 1)
    before, after = pack_for(spanish).schedule(), schedule("", spanish, ["perro"], today)
    days = [before.first_day + timedelta(n) for n in range(before.number(today) + 1)]
    assert list(map(after.word, days)) == list(map(before.word, days))
    assert (after.site, after.word(today + timedelta(2))) == (before.site, "perro")


def test_of_two_spellings_the_answer_or_the_commoner_is_listed():
    uses = {"papas": 2, "papás": 9, "animo": 9, "ánimo": 5, "pedro": 9, "zorra": 9, "orina": 1}
    evidence = Evidence(list(uses), ["ánimo", "pedro", "zorra"], uses)
    decided = Review(*map(frozenset, (["pedro"], [], [], ["orina"], ["selfi"])))
    vocabulary = Vocabulary(language_named("es"), evidence, decided, ["zorra", "orina"], 5)
    roles = {word: section.role for word, section in vocabulary.sections().items()}
    guesses = dict.fromkeys(["papás", "pedro", "orina", "selfi"], "guess")
    assert roles == guesses | {"ánimo": "answer", "zorra": "hurtful"}


def test_the_library_takes_a_language():
    assert score("kitap", answer="KİTAP", language="tr") == (2,) * 5
    assert score("arbol", answer="árbol", language="es-MX")[0] == 2
    assert score("arbol", answer="árbol")[0] == 0
    assert "árbol" in answers(5, language="es")
    assert "arbol" not in accepted(5, language="es")
    assert suggest([("ÁRBOS", "22220")], language="es")[0].word == "árbol"
    bot = evaluate(lambda clues: suggest(clues, language="tr")[0].word, ["KIRIK"], language="tr")
    assert (bot.games, bot.lost) == (1, [])
    assert "árbol" in evaluate(lambda _: "AVION", language="es").lost
    assert "avión" not in evaluate(lambda _: "AVION", language="es").lost


def test_a_language_with_no_pack_says_so_where_words_are_needed(run):
    assert pack_for(language_named("he")).lengths == []
    for call in (answers, accepted, suggest, lambda language: evaluate(str, language=language)):
        with pytest.raises(OptionError, match="no word list for Polski"):
            call(language="pl")
    assert evaluate(lambda _: "citta", ["città"], guesses=[], language="it").mean == 1
    for command in ("solve", "review pizza pasta", "tree"):
        assert "no word list for Italiano" in run(f"{command} --language it", status=2)
    assert "must be de, el" in run("compare a b --language zz", status=2)


def test_the_commands_take_a_language(run, tmp_path):
    assert run("compare שלום מלון --language he --format digits") == "1220\n"
    assert "[İ]" in run("compare KİTAP kitap --language tr --explain")
    (tmp_path / "pairs").write_text("árbol ARBOL\naño ano\n", "utf-8")
    assert run(f"compare --pairs {tmp_path}/pairs --language es --format digits") == "22222\n202\n"
    solved = json.loads(run("solve arbos=22220 --language es --format json"))
    assert solved["likeliest"] == ["árbol"]
    reviewed = json.loads(run("review árbol arbos arbol --language es --format json"))
    assert (reviewed["turns"][-1]["marks"], reviewed["engine_game"][-1]) == ("22222", "árbol")
    (tmp_path / "words").write_text("città\nCITTA\npizza\n", "utf-8")
    games = run(f"tree --answers {tmp_path}/words --language it --opener CITTA")
    assert games.splitlines() == ["città", "città pizza"]


@pytest.mark.parametrize(
    ("word", "code", "answer", "listed"),
    [("arbol", "es", "árbol", True), ("KIRIK", "tr", "kırık", True), ("שלום", "he", "שלום", False)],
)
def test_a_link_names_its_language_and_keeps_the_spelling(run, word, code, answer, listed):
    link = run(f"link {word} --language {code}")
    assert link.endswith(f"&lang={code}\n")
    assert read_challenge(link) == (answer, listed)
