import pytest

from tools.english.meanings import (
    LONGEST,
    ChoiceError,
    meanings_text,
    parse_choices,
    shortened,
    without_examples,
)
from tools.english.senses import Sense
from wordle.message import Message
from wordle.rule.language import ENGLISH
from wordle.words import answers, shipped
from wordle.words.meanings import Meaning, meaning_in

TEXT = "crane\tnoun\ta bird; not a slate\nslate\tverb\tto schedule\nzesty\tadjective\tpungent"
SENSES = {
    "crane": [
        Sense("crane", "noun", 1, 9, "a writer", is_name=True, is_offensive=False),
        Sense("crane", "noun", 2, 8, "an insult", is_name=False, is_offensive=True),
        Sense("crane", "noun", 3, 0, "a bird, with long legs", is_name=False, is_offensive=False),
        Sense("crane", "verb", 1, 2, 'stretch; "crane it"', is_name=False, is_offensive=False),
    ]
}


def test_a_meaning_is_found_on_any_line():
    assert meaning_in(TEXT, "crane") == Meaning(Message("noun"), "a bird; not a slate")
    assert meaning_in(TEXT, "slate") == Meaning(Message("verb"), "to schedule")
    assert meaning_in(TEXT, "zesty") == Meaning(Message("adjective"), "pungent")


@pytest.mark.parametrize("word", ["", "cran", "rane", "noun", "other", "cr.ne"])
def test_only_a_whole_listed_word_has_a_meaning(word):
    assert meaning_in(TEXT, word) is None


def test_a_pack_without_the_file_has_no_meanings(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "PACKS", tmp_path)
    assert shipped.Pack(ENGLISH).meanings_text() == ""


def test_nearly_every_english_answer_has_one_short_meaning():
    pack = shipped.pack_for(ENGLISH)
    text = pack.meanings_text()
    words = [line.partition("\t")[0] for line in text.splitlines()]
    assert words == sorted(set(words))
    assert set(words) <= set(answers(5)).union(*(era.words for era in pack.schedule().eras))
    assert len(words) > 0.97 * len(answers(5))
    lengths = [len(meaning_in(text, word).definition) for word in words]
    assert min(lengths) > 0
    assert sum(length > LONGEST for length in lengths) < 0.01 * len(words)
    assert "WordNet 3.1 Copyright" in pack.notice()


@pytest.mark.parametrize(
    ("word", "choices", "expected"),
    [
        ("crane", "# A comment.", "crane\tverb\tstretch\n"),
        ("crane", "crane noun 3", "crane\tnoun\ta bird, with long legs\n"),
        ("crane", "crane noun 3 keep 2", "crane\tnoun\ta bird\n"),
        ("crane", "crane none", ""),
        ("crone", "crone verb 1 crane", "crone\tverb\tcrane: stretch\n"),
        ("crone", "", ""),
    ],
)
def test_a_word_takes_its_chosen_sense_or_its_commonest_plain_one(word, choices, expected):
    assert meanings_text([word], SENSES, parse_choices(choices)) == expected


@pytest.mark.parametrize("choices", ["crane noun", "crane noun 4", "crane none\ncrane noun 3"])
def test_a_wrong_choice_is_refused_by_name(choices):
    with pytest.raises(ChoiceError, match="crane"):
        meanings_text(["crane"], SENSES, parse_choices(choices))


@pytest.mark.parametrize(
    ("gloss", "expected"),
    [
        ('a bird; it wades; "a crane flew by"', "a bird; it wades"),
        ("a large wading bird of marshes; it has long legs", "a large wading bird of marshes"),
        ("a large wading bird here (grey; or white) of marshes", "a large wading bird here"),
        ("a large wading bird that is usually seen in marshes", None),
    ],
)
def test_a_long_gloss_ends_at_a_natural_break_or_stays_whole(gloss, expected):
    assert shortened(without_examples(gloss), 40) == (expected or gloss)
