from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle import WordleError
from wordle.rule.letters import canonical
from wordle.words.lexicon import MAX_WORDS
from wordle.words.listfile import read_list

WORDS = ["apple", "größe", "fig", "mango"]


def read(folder, text, header=None):
    (folder / "list.txt").write_bytes(text.encode())
    return read_list(str(folder / "list.txt"), header)


@pytest.mark.parametrize(
    "text",
    [
        "apple\ngröße\nfig\nmango",
        "\ufeffAPPLE\r\n\r\n GRÖẞE \r\nFig\r\nmango\r\napple\r\n",
        "Word\napple\ngro\u0308ße\nfig\nmango\n",
        "Week 3 vocabulary\n\napple\ngröße\nfig\nmango\n",
        "Fruit:\n1. apple\n2. größe\n- fig\n* mango\n",
        'Class 4b,,\n,,\nid,Word,Meaning\n1,apple,"red, round"\n2,größe,\n3,"fig",x\n4,mango,y\n',
        "meaning;word\nred, round;apple\nsize;größe\nx;fig\ny;mango\n",
        "1\tapple\n2\tgröße\n3\tfig\n4\tmango\n",
        "apple, größe, fig, mango\n",
        "Our fruit\napple - red, round\ngröße: size\nfig – soft; sweet\nmango.\n",
        "Week1,apple,x\nWeek1,größe,x\nWeek2,fig,x\nWeek2,mango,x\n",
        'Word,Meaning\napple,"red\r\n\r\nround\n"\ngröße,5" long\nfig,"a ""b""\nc"\nmango,\n',
        "```text\n- **apple**\n- **größe**\n- **fig**\n- **mango**\n```\n",
    ],
)
def test_lists_as_people_save_them(tmp_path, text):
    found = read(tmp_path, text)
    assert (list(found.lines), found.faults) == (WORDS, [])


def test_a_doubtful_first_line_is_never_guessed_at_in_silence(tmp_path):
    text = "Fruit\napple\nfig\nmango\n"
    with pytest.raises(WordleError, match=r"line 1: .*--header"):
        read(tmp_path, text)
    assert list(read(tmp_path, text, header=True).lines) == ["apple", "fig", "mango"]
    assert "fruit" in read(tmp_path, text, header=False).lines
    assert "give --header" in read(tmp_path, text.lower()).notes[0]
    assert "Skipped line 1" in read(tmp_path, "words\napple\n").notes[0]
    assert "words" in read(tmp_path, "words\napple\n", header=False).lines
    assert "guess" in read(tmp_path, "apple\nguess\nmango\n").lines


def test_unusable_lines_are_named(tmp_path):
    found = read(tmp_path, "apple\n\nice cream\na\nabcdefghijklmnop\nWeek2:\nfig\n")
    assert [number for number, _ in found.faults] == [3, 4, 5, 6]
    assert list(found.lines) == ["apple", "fig"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("word,meaning\n", "no words"),
        ('apple\nfig,"soft\nmango\n', "line 2: A quotation mark"),
        ("ab\n" * (MAX_WORDS + 1), "limit"),
    ],
    ids=range(4),
)
def test_empty_and_oversized_lists(tmp_path, text, cause):
    with pytest.raises(WordleError, match=cause):
        read(tmp_path, text)


@given(st.lists(st.sampled_from([*'aB1,;"\t \n\n\r#-.é', "word"])).map("".join))
def test_any_file_gives_canonical_words_or_a_message(tmp_path_factory, text):
    with suppress(WordleError):
        assert all(canonical(w) == w for w in read(tmp_path_factory.getbasetemp(), text).lines)


def test_a_headers_word_further_down_is_just_a_word(tmp_path):
    found = read(tmp_path, "haus,house\nfrage,question\nantwort,answer\nhund,dog\n")
    assert list(found.lines) == ["haus", "frage", "antwort", "hund"]
