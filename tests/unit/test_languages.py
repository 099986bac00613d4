import json
from unicodedata import normalize

import pytest

from wordle.errors import OptionError
from wordle.rule.language import ENGLISH, Language
from wordle.rule.languages import codes, language_named
from wordle.rule.scoring import row_for
from wordle.text.rows import digits

# The language, the answer, a guess and its marks.
MARKS = [
    ("es", "ÁRBOL", "arbol", "22222"),
    ("es", "año", "ano", "202"),
    ("es", "güero", "GUERO", "22222"),
    ("fr", "leçon", "LECON", "22222"),
    ("fr", "CŒUR", "coeur", "22222"),
    ("fr", "nævus", "naevus", "222222"),
    ("de", "bär", "BAR", "202"),
    ("de", "größe", "GRÖẞE", "22222"),
    ("de", "maße", "mase", "2202"),
    ("de", "café", "cafe", "2222"),
    ("pt", "ação", "ACAO", "2222"),
    ("ru", "ёлка", "ЕЛКА", "2222"),
    ("ru", "мой", "мои", "220"),
    ("ru", "за́мок", "замок", "22222"),
    ("tr", "KİTAP", "kitap", "22222"),
    ("tr", "KİTAP".lower(), "kitap", "22222"),
    ("tr", "ILIK", "ilık", "0222"),
    ("tr", "kâğıt", "KAGIT", "22022"),
    ("tr", "MİLLÎ", "milli", "22222"),
    ("tr", "çöşü", "cosu", "0000"),
    ("it", "città", "CITTA", "22222"),
    ("nl", "ĳs", "IJS", "222"),
    ("nl", "ruïne", "ruine", "22222"),
    ("pl", "żółty", "ZOLTY", "00022"),
    ("el", "λόγος", "ΛΟΓΟΣ", "22222"),
    ("el", "σοφός", "όσοσφ", "11111"),
    ("el", "ταΐζω", "ταιζω", "22222"),
    ("he", "שלום", "מלון", "1220"),
    ("he", "שָׁלוֹם", "שלומ", "2222"),
]
# The language, some text, its spelling and what its tiles show.
SHOWN = [
    ("es", "Árbol", "árbol", "ÁRBOL"),
    ("fr", "Œuf", "oeuf", "OEUF"),
    ("de", "Größe", "größe", "GRÖẞE"),
    ("ru", "ЁЛКА", "ёлка", "ЁЛКА"),
    ("tr", "kitap", "kitap", "KİTAP"),
    ("tr", "ILIK", "ılık", "ILIK"),
    ("nl", "Ĳs", "ijs", "IJS"),
    ("el", "λόγοσ", "λόγος", "ΛΟΓΟΣ"),
    ("el", "ταΐζω", "ταΐζω", "ΤΑΪΖΩ"),
    ("he", "םלונ", "מלון", "מלון"),
]


def faults(language):
    """The examples above that the language gets wrong, whether composed or decomposed."""
    found = []
    for form in ("NFC", "NFD"):
        for _, answer, guess, marks in (row for row in MARKS if row[0] == language.code):
            hidden, tried = (language.word(normalize(form, text)) for text in (answer, guess))
            if hidden.length != tried.length or digits(row_for(tried, answer=hidden)[1]) != marks:
                found.append(answer)
        for _, text, spelling, capitals in (row for row in SHOWN if row[0] == language.code):
            word = language.word(normalize(form, text))
            if (word, word.capitals) != (spelling, capitals):
                found.append(text)
    return found


@pytest.mark.parametrize("code", sorted({row[0] for row in MARKS}))
def test_letter_rules_hold_and_survive_the_trip_to_the_page(code):
    language = language_named(code)
    copy = Language(**json.loads(json.dumps(language.data)))
    assert faults(language) == faults(copy) == []
    assert (copy.name, copy.keyboard) == (language.name, language.keyboard)


@pytest.mark.parametrize(
    ("code", "broken"),
    [
        ("es", {"ignored": ""}),
        ("es", {"ignored": "\u0301\u0303\u0308"}),
        ("de", {"ignored": "\u0301\u0308"}),
        ("de", {"lower": {"ß": "ss", "ẞ": "ss"}}),
        ("fr", {"lower": {}}),
        ("ru", {"same": {}}),
        ("ru", {"ignored": "\u0301\u0306"}),
        ("tr", {"lower": {}}),
        ("tr", {"upper": {}}),
        ("el", {"upper": {}}),
        ("el", {"final": {}}),
        ("he", {"final": {}}),
        ("he", {"ignored": ""}),
    ],
)
def test_a_broken_rule_is_noticed(code, broken):
    assert faults(Language(**language_named(code).data | broken))


@pytest.mark.parametrize("code", codes())
def test_each_key_is_a_tile_of_its_own(code):
    language = language_named(code)
    keys = "".join(language.keyboard)
    assert len(set(keys)) == len(keys) >= 22
    assert language.tiles(keys) == language.tiles(language.word(keys).capitals) == keys
    assert set(language.key(language.name)) <= set(keys)


def test_a_code_may_have_a_region_and_capitals():
    assert language_named("pt-BR") is language_named("PT") is language_named("pt_PT")
    assert language_named("en-GB") is language_named(None) is ENGLISH
    assert (language_named("ES").name, ENGLISH.name) == ("Español", "English")


@pytest.mark.parametrize("code", ["xx", "", "../es", "spanish", 5])
def test_an_unknown_code_lists_the_known_ones(code):
    with pytest.raises(OptionError, match="must be de, el, en, es, "):
        language_named(code)
