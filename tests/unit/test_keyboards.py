"""Which on-screen keys a list or a word gets."""

import pytest

from wordle.rule.language import ENGLISH
from wordle.rule.languages import language_named
from wordle.words.keyboard import keys_for_list, keys_for_word


def for_list(text, language=ENGLISH):
    return keys_for_list([language.word(word) for word in text.split()], language)


def letters(rows):
    return "".join(key for row in rows for key in row)


def test_a_keyboard_has_its_scripts_whole_alphabet_with_accents_in_place():
    assert letters(for_list("λόγος")) == "αβγδεζηθικλμνξοόπρστυφχψω"


def test_a_stray_word_adds_no_keys_until_its_day():
    rows = for_list("cat dog hen pig cow fox owl ant café λόγος")
    assert rows == ENGLISH.keyboard
    assert "é" in letters(keys_for_word(ENGLISH.word("café"), rows))
    assert keys_for_word(ENGLISH.word("cat"), rows) == rows


@pytest.mark.parametrize(
    "text",
    [
        "사과 학교 친구",
        " ".join(
            f"א{chr(0x5B0 + n % 9)}{chr(0x5D0 + n % 27)}{chr(0x5B0 + n % 7)}" for n in range(60)
        ),
    ],
)
def test_hundreds_of_letters_use_the_devices_keyboard(text):
    assert for_list(text) == ()


def test_pointed_hebrew_gets_the_plain_keyboard_in_hebrew():
    hebrew = language_named("he")
    assert for_list("שָׁלוֹם מָלוֹן", hebrew) == hebrew.keyboard


def test_the_keys_for_a_word_do_not_give_its_letters_away():
    extra, *usual = keys_for_word(ENGLISH.word("otoño"), ENGLISH.keyboard)
    assert ("ñ" in extra, len(extra), tuple(usual)) == (True, 10, ENGLISH.keyboard)
    assert len(letters(keys_for_word(ENGLISH.word("слово"), ENGLISH.keyboard))) == 32
    assert keys_for_word(ENGLISH.word("학교"), ENGLISH.keyboard) == ()
    german = language_named("de")
    assert "ß" in letters(keys_for_word(german.word("straße"), german.keyboard))
