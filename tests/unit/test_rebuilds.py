"""No rebuild changes a past day or a site's id unless its maker asks for that."""

import json
import shutil
from datetime import date, timedelta

import pytest

from tools import fork
from tools.provision import ROOT
from wordle import WordleError
from wordle.rule.language import ENGLISH
from wordle.site.continuity import Request, check_shipped, plan
from wordle.site.output import write_site
from wordle.site.own_words import own_words
from wordle.site.ownership import digest
from wordle.site.schedule_file import write_schedule
from wordle.site.site_words import shipped_words
from wordle.words.keyboard import keys_for_word
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule

FIRST = date(2026, 12, 1)
# Written by version 1.0, which misread a JSON array, a number and a star as parts of words.
VERSION_1 = ROOT / "tests/fixtures/schedule-1.json"


def words(text):
    return [ENGLISH.word(word) for word in text.split()]


def days(schedule, until):
    end = FIRST + timedelta(until)
    return [schedule.word(end - timedelta(n)) for n in range(schedule.number(end))]


def publish(out, schedule, title):
    daily = schedule.dump().encode()
    name, manifest = f"assets/daily-{digest(daily)[:12]}.json", json.dumps({"name": title})
    write_site(
        out, {name: daily, "index.html": name.encode(), "manifest.webmanifest": manifest.encode()}
    )


@pytest.fixture
def build(tmp_path):
    def run(name, text, day=0, out="dist", **asked):
        (source := tmp_path / name).write_text(text, "utf-8")
        request = Request(tmp_path / out, FIRST + timedelta(day), **{"title": "Pets"} | asked)
        schedule, to_write, _ = plan(request, source, words(text))
        publish(request.out, schedule, request.title)
        if to_write:
            write_schedule(to_write)
        return schedule

    return run


@pytest.mark.parametrize("out", ["dist", "elsewhere"])
def test_going_back_to_an_earlier_list_keeps_the_days_between(build, out):
    first = build("week1.csv", "cat dog hen")
    second = build("week2.csv", "oak elm ash fir", 7)
    third = build("week1.csv", "cat dog hen", 14, out)
    assert first.site == second.site == third.site
    assert days(third, 15) == days(second, 15)
    assert third.word(FIRST + timedelta(16)) in ("cat", "dog", "hen")


def test_a_first_address_continues_the_site(build):
    first = build("a.txt", "cat dog", title="Wordle")
    assert (
        build("b.txt", "cat dog hen", title="Wordle", url="https://a.example/").site == first.site
    )


def test_a_new_list_and_title_must_say_which_site_they_are(build):
    first = build("a.txt", "cat dog")
    with pytest.raises(WordleError, match=r"--same-site.*--replace"):
        build("b.txt", "cat dog hen", title="Farm")
    assert build("b.txt", "cat dog hen", title="Farm", same_site=True).site == first.site
    assert build("c.txt", "oak elm", title="Trees", replace=True).site != first.site
    with pytest.raises(WordleError, match="holds another site"):
        build("a.txt", "cat dog")
    assert build("a.txt", "cat dog", replace=True).site == first.site


def test_own_words_replace_the_english_site_but_not_the_reverse(build, tmp_path):
    publish(tmp_path / "dist", shipped_words().schedule, "Wordle")
    check_shipped(request := Request(tmp_path / "dist", FIRST))
    build("words.txt", "cat dog")
    with pytest.raises(WordleError, match="its own words"):
        check_shipped(request)
    check_shipped(request._replace(replace=True))


def test_a_site_in_another_language_is_not_replaced_by_accident(tmp_path):
    publish(tmp_path / "dist", shipped_words(language="es").schedule, "Wordle")
    check_shipped(request := Request(tmp_path / "dist", FIRST), "es")
    with pytest.raises(WordleError, match="Give --language es"):
        check_shipped(request)
    check_shipped(request._replace(replace=True))


def test_two_lists_of_one_name_are_two_sites(build):
    pets, trees = build("words.txt", "cat dog"), build("words.csv", "oak elm", out="trees")
    assert pets.site != trees.site
    assert build("words.txt", "cat dog", 9, "a") == pets
    assert build("words.csv", "oak elm", 9, "b") == trees


def test_a_list_that_changes_its_ending_keeps_its_site(build, tmp_path):
    first = build("words.txt", "cat dog")
    (tmp_path / "words.txt").unlink()
    assert build("words.csv", "oak elm", 9, "fresh").site == first.site


def test_a_corrected_list_can_take_effect_today(build):
    wrong = build("words.txt", "monday friday")
    assert days(build("words.txt", "cat dog", 5), 6) == days(wrong, 6)
    mended = build("words.txt", "cat dog", 5, start=FIRST + timedelta(5))
    assert days(mended, 4) == days(wrong, 4)
    assert days(mended, 5)[0] in ("cat", "dog")
    assert build("words.txt", "cat dog", 6, start=FIRST + timedelta(6)) == mended


@pytest.mark.parametrize("was_the_first_build", [True, False])
def test_a_fast_clock_gives_a_message_and_a_way_out(build, was_the_first_build):
    if not was_the_first_build:
        build("words.txt", "cat dog")
    ahead = build("words.txt", "oak elm", 365)
    with pytest.raises(WordleError, match=r"2027, but .* 2026.*--today"):
        build("words.txt", "ash fir", 1)
    mended = build("words.txt", "ash fir", 1, start=FIRST + timedelta(1))
    assert (mended.site, set(days(mended, 400)[:400])) == (ahead.site, {"ash", "fir"})
    assert build("words.txt", "ash fir", 2) == mended


@pytest.mark.parametrize("entry", ["5", '"5"', '"ice cream"', "null", '"cat'])
def test_a_damaged_schedule_gives_a_message_and_a_way_out(build, tmp_path, entry):
    first, path = build("words.txt", "cat dog"), tmp_path / "words.schedule.json"
    path.write_text(path.read_text().replace('"cat"', entry))
    with pytest.raises(WordleError, match=r"words.schedule.json: .*Restore it"):
        build("words.txt", "cat dog", 3)
    path.unlink()
    assert build("words.txt", "cat dog", 3) == first


def test_an_edit_to_past_days_must_be_confirmed(build, tmp_path):
    build("words.txt", "cat dog")
    (path := tmp_path / "words.schedule.json").write_text(path.read_text().replace("cat", "hen"))
    with pytest.raises(WordleError, match="disagree"):
        build("words.txt", "hen dog", 3)
    assert "hen" in days(build("words.txt", "hen dog", 3, replace=True), 3)


def test_a_schedule_of_version_1_opens_whole_and_its_days_stay_playable(build, tmp_path):
    shutil.copyfile(VERSION_1, tmp_path / "words.schedule.json")
    old = Schedule.parse(VERSION_1.read_text("utf-8"))
    assert build("words.csv", "can't apple ΛΌΓΟΣ") == old
    new = build("words.csv", "cat dog")
    assert (new.site, days(new, 1)) == (old.site, days(old, 1))
    site = own_words(words("cat dog"), words("cow crane"), new, "T", "")
    assert site.edition.lengths == [3]
    for word in words(" ".join(days(new, 1))):
        assert set(word.tiles) <= {key for row in keys_for_word(word, site.keyboard) for key in row}
        assert all(tile.isalpha() or tile in site.edition.symbols for tile in word.tiles)
        assert site.edition.has_list(word.length)
        lexicon = Lexicon.parse(word.length, site.lists[word.length])
        assert (word.key in lexicon.weights, lexicon.answers) == (True, ())


def test_a_schedule_of_version_1_is_not_taken_from_its_namesake(build, tmp_path):
    shutil.copyfile(VERSION_1, tmp_path / "words.schedule.json")
    (tmp_path / "words.csv").write_text("apple")
    with pytest.raises(WordleError, match=r"may belong to .*words.csv"):
        build("words.txt", "cat dog")
    own = build("words.txt", "cat dog", schedule=tmp_path / "words.txt.schedule.json")
    assert build("words.txt", "cat dog", 5) == own
    assert (tmp_path / "words.schedule.json").read_bytes() == VERSION_1.read_bytes()


def test_own_lists_by_length():
    answers = words("cat dog c-3po")
    schedule = Schedule("id").with_answers(answers, FIRST)
    site = own_words(answers, words("cow cat toolong"), schedule, "T", "")
    assert site.edition[3:9] == ([3, 5], 3, [5], "-3", [], "en")
    assert Lexicon.parse(3, site.lists[3]).weights == {"cat": 1000, "dog": 1000, "cow": 1}
    assert set("cat-3") <= {key for row in site.keyboard for key in row}


def test_more_words_of_one_length_than_the_page_can_hold_are_refused(monkeypatch):
    monkeypatch.setattr("wordle.site.own_words.MOST_LETTERS_OF_ONE_LENGTH", 9)
    schedule = Schedule("id").with_answers(answers := words("cat dog"), FIRST)
    own_words(answers, words("cat dog hen"), schedule, "T", "")
    with pytest.raises(WordleError, match="at most 3 words of 3 letters"):
        own_words(answers, words("cow hen"), schedule, "T", "")


def test_a_fork_gives_its_options_in_files(tmp_path):
    (tmp_path / "Words.CSV").touch()
    (tmp_path / "options.txt").write_text("# Ours\n—column “Week 2”\r\nsymbols\n", "utf-8-sig")
    options = fork.build_options(tmp_path, fork.own_files(tmp_path))
    assert options[0].endswith("Words.CSV")
    assert options[2:] == ["--column=Week 2", "--symbols"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"words.txt": b"", "words.csv": b""}, "Keep only one"),
        ({"spellings.csv": b"", "title.txt": b"4b"}, "call it words.txt"),
        ({"words.schedule.json": b""}, "words.txt has gone"),
        ({"title.txt": "Größe".encode("cp1252")}, "title.txt: It is not UTF-8"),
        ({"title.txt": "4b".encode("utf-16-le")}, "title.txt: It is not UTF-8"),
        ({"words.xlsx": b"PK\3\4\0\0"}, "words.xlsx: It is not UTF-8"),
    ],
)
def test_a_fork_never_publishes_the_english_game_by_mistake(tmp_path, capsys, files, cause):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert fork.publish(tmp_path, "https://a.example/") == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
