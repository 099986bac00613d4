"""Make, from the teacher's paste to the pupil's summary."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.fakes import FakeSite, PlayTab, Tab
from wordle import WordleError
from wordle.app.make.controller import MakeController
from wordle.app.play.unfinished import unfinished_games
from wordle.rule.languages import language_named
from wordle.words import answers
from wordle.words.made_list import MOST_WORDS, Entry, MadeList, read_made_list

URL = "https://a.example/"
ANIMALS = "whale - the largest animal\notter - it floats\ncrab - it walks sideways"


class Teacher(Tab):
    def __init__(self, words="", site=None, query="", **settings):
        super().__init__(MakeController(site or FakeSite(url=URL), "en"), query)
        if words:
            self.do("words", words)
        for name, value in settings.items():
            self.do("setting", name, value)

    @property
    def read(self):
        return [(str(word), clue) for word, clue in self.controller.reading.entries]

    def query(self):
        return self.do("make").controller.fragment.partition("?")[2]


def lesson(tab):
    return tab.controller.session.lesson


def next_word(tab):
    return tab.go(lesson(tab).next_games()[0].address)


@pytest.mark.parametrize(
    "text",
    [
        "whale\tbig, and blue\notter\tit floats",
        'Word,Clue\r\nWhale,"big, and blue"\r\n\r\nOtter,it floats\r\n',
        "Week 3 words\n1. whale - big, and blue\n2. otter - it floats",
        "whale: big, and blue\notter: it floats\n",
        "No;Pupil;Word;Definition\n1;Ann Lee;WHALE;big, and blue\n2;Bo Li;OTTER;it floats",
    ],
)
def test_words_and_clues_are_read_as_teachers_paste_them(text):
    assert Teacher(text).read == [("whale", "big, and blue"), ("otter", "it floats")]


def test_a_dash_parts_a_word_from_its_clue_even_beside_an_article():
    assert Teacher("papa - tubérculo\nnutria - flota").read[1] == ("nutria", "flota")
    assert Teacher("el perro - dog\nla casa - house\nel gato - cat").read[0] == ("dog", "el perro")


def test_a_reopened_lists_columns_do_not_hold_for_the_next_paste():
    teacher = Teacher(Teacher(ANIMALS).do("make").controller.link)
    assert len(teacher.do("words", "perro, gato, caballo, vaca").read) == 4


def test_what_was_skipped_is_shown_without_command_line_options():
    reading = Teacher("cat\ndog\nr2d2\ncat\nhen").controller.reading
    assert list(map(str, reading.skipped)) == [
        "Skipped 1 duplicate.",
        "Skipped line 3: It has digits or signs. (“r2d2”)",
    ]


@pytest.mark.parametrize(
    ("text", "name", "choice", "first"),
    [
        ("cat,gato\ndog,perro\nhen,pollo", "column", "2", ("gato", "cat")),
        ("Animals\ncat\ndog\nhen\npig", "header", "heading", ("cat", "")),
    ],
)
def test_where_it_is_ambiguous_the_teacher_chooses(text, name, choice, first):
    teacher = Teacher(text).do("make")
    assert ("Choose" in teacher.said, "--" in teacher.said) == (True, False)
    assert not teacher.controller.made
    assert teacher.do("setting", name, choice).read[0] == first


def test_a_pupil_goes_through_the_list_and_copies_a_summary():
    teacher = Teacher(ANIMALS, title="Sea  life")
    query = teacher.query()
    assert teacher.controller.link == f"{URL}#play?{query}"
    assert teacher.controller.fits_a_code
    assert "whale" not in query.lower()
    pupil = PlayTab(site := FakeSite(), query)
    assert (pupil.game.answer, lesson(pupil).clue) == ("whale", "the largest animal")
    next_word(pupil.play("zzzzz").win()).play("abcde")
    [unfinished] = unfinished_games(pupil.controller.lobby)
    assert PlayTab(site).go(unfinished.address).game.guesses == ("abcde",)
    pupil = next_word(PlayTab(site, query).lose()).do("hint").win()
    assert "last word" in str(lesson(pupil).news())
    assert str(lesson(pupil).summary()) == (
        "Sea life · 2 January 2027 · 2 of 3 words found\n\nWHALE 2/6\nOTTER X/6\nCRAB 1/6 (1 hint)"
    )
    assert not PlayTab(site).game.guesses


def test_progress_survives_an_edit_and_stays_apart_from_another_list(fake_site):
    first = Teacher(ANIMALS)
    PlayTab(fake_site, first.query()).win()
    editor = Teacher(f"Here it is: {first.controller.link}\nHave fun")
    assert editor.read == first.read
    editor.do("words", "seal\tit claps\n" + editor.controller.form.words.replace("largest", "top"))
    pupil = PlayTab(fake_site, editor.query())
    assert (pupil.game.answer, next_word(pupil.win()).game.answer) == ("seal", "otter")
    other = Teacher(ANIMALS, FakeSite("2027-01-03T08:00"))
    assert PlayTab(fake_site, other.query()).game.answer == "whale"


def test_next_weeks_words_do_not_replace_this_weeks_list(fake_site):
    teacher = Teacher(ANIMALS, fake_site)
    teacher.query()
    teacher.do("words", "oak\nelm\nash").query()
    returned = Teacher(site=fake_site)
    assert [word for word, _ in returned.read] == ["oak", "elm", "ash"]
    lists = returned.controller.shelf.lists()
    [earlier] = [list_id for list_id in lists if lists[list_id].name.startswith("whale")]
    assert len(returned.do("reopen", earlier).read) == 3 == len(lists) + 1


def test_one_word_a_day(fake_site):
    query = Teacher(ANIMALS, order="daily", start="2027-01-03").query()
    assert "first word comes on 3 January" in PlayTab(fake_site, query).said
    fake_site.set_clock("2027-01-04T09:00")
    pupil = PlayTab(fake_site, query)
    assert (pupil.game.answer, next_word(pupil.win()).game.answer) == ("otter", "whale")
    assert "next word comes on 5 January" in str(lesson(pupil.win()).news())


def test_the_teachers_settings_hold(fake_site):
    words = answers(5)[:30]
    query = Teacher("\n".join(words), order="shuffled", real_words=True, helps=False).query()
    pupil = PlayTab(fake_site, query)
    assert pupil.game.answer == PlayTab(FakeSite(), query).game.answer != words[0]
    assert "not in the word list" in pupil.play("zzzzz").do("hint").said
    assert not pupil.controller.session.record.hints


def test_a_list_in_another_language_keeps_its_letters():
    query = Teacher("Árbol\nniño", language="es").query()
    assert query.endswith("&lang=es")
    pupil = PlayTab(FakeSite(language=language_named("es")), query).play("arbol")
    assert (pupil.game.won, pupil.game.rows[0].guess.capitals) == (True, "ÁRBOL")


def test_a_copy_with_no_public_address_offers_the_file():
    state = Teacher(ANIMALS, FakeSite()).do("make").controller
    assert (state.link, "Hand out the file" in str(state.limit)) == ("", True)


def test_the_longest_list_works_and_a_longer_one_is_refused(fake_site):
    lines = [f"{word}\tA clue about {word[::-1]}, at some length." for word in answers(5)]
    teacher = Teacher("\n".join(lines[:MOST_WORDS]))
    assert "1000" in str(lesson(PlayTab(fake_site, teacher.query())).place)
    assert "too long for a QR code" in str(teacher.controller.limit)
    assert "limit is 1,000 words" in Teacher("\n".join(lines[: MOST_WORDS + 1])).do("make").said


def test_every_cut_of_a_link_is_noticed():
    token = MadeList("a1", (Entry("whale", "big"), Entry("otter"))).token
    assert read_made_list(f"{token}).").entries[0].clue == "big"
    for end in range(len(token)):
        with pytest.raises(WordleError, match="cut off"):
            read_made_list(token[:end])


def token_of(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_that_unpacks_to_too_much_is_refused():
    many = json.dumps([1, "a", "", "given", None, False, True, [["ab"]] * 1001]).encode()
    for data in (bytes(20_000_000), many):
        with pytest.raises(WordleError, match="limit is 1,000 words"):
            read_made_list(token_of(data))


_VALUES = st.none() | st.booleans() | st.integers() | st.sampled_from(["a", "daily", "9999-12-31"])


@given(st.integers(0, 7), st.recursive(_VALUES | st.text(), st.lists, max_leaves=4))
def test_any_edit_of_a_link_gives_a_game_or_a_message(place, value):
    fields = [1, "a", "", "daily", "2027-01-01", False, True, [["cat", "clue"]]]
    fields[place] = value
    pupil = PlayTab(FakeSite(), f"list={token_of(json.dumps(fields).encode())}")
    assert pupil.controller.session or pupil.said


@given(
    st.lists(
        st.text('ab ,;:"-|#\t', max_size=8).map(lambda s: " ".join(s.split())),
        min_size=2,
        max_size=2,
    )
)
def test_any_clue_reads_back_when_its_list_is_reopened(clues):
    entries = tuple(map(Entry, ["word", "otter"], clues, strict=True))
    assert Teacher(query=f"list={MadeList('a1', entries).token}").read == list(entries)


@given(st.text('ab1 ,;:"-|\t\n[]{}é', max_size=30))
def test_any_paste_gives_a_link_or_a_message(text):
    teacher = Teacher(text).do("make")
    assert teacher.controller.made or teacher.said
