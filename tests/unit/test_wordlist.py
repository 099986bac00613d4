from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle import WordleError
from wordle.rule.language import ENGLISH
from wordle.words.columns import ColumnError
from wordle.words.lexicon import MAX_WORDS
from wordle.words.wordlist import ListOptions, read_list

WORDS = ["apple", "größe", "fig", "mango"]


def read(text, **options):
    return read_list(text.splitlines(), ListOptions(**options))


def words(text, **options):
    return " ".join(read(text, **options).words)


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
        '["apple", "gr\\u00f6\\u00dfe", "fig", "mango"]',
        '{"title": "Fruit", "words": [\n"apple",\n"größe",\n"fig",\n"mango"\n]}',
        '[{"id": 1, "word": "apple"}, {"word": "größe"}, {"word": "fig"}, {"word": "mango"}]',
        "'apple',\n'größe',\n'fig',\n'mango',\n",
        "// Fruit\nconst WORDS = [\n  'apple', 'größe',\n  'fig', 'mango',\n];\n",
        "1.apple\n-größe\n“fig”\nmango*\n",
        "a) apple\n(2) größe\n- [x] fig\n\uf0b7 mango (noun)\n",
        "#separator:tab\n#html:false\napple\ta fruit\ngröße\thow big\nfig\t\nmango\ta fruit\n",
        "apple—a fruit\ngröße—how big\nfig—a fruit\nmango—a fruit\n",
        "apple、größe，fig、mango",
        "4\napple/SM\ngröße\nfig/S\nmango/M\n",
        "sep=,\napple,a; b\ngröße,a; b\nfig,a; b\nmango,a; b\n",
        "Week 3 words\napple, größe, fig, mango",
        "Week 3 words\napple größe fig mango",
        "Words\napple, größe, fig, mango.",
        "apple größe fig mango",
        "Words: apple größe fig mango",
        "This week: apple, größe, fig, mango",
        "words = [\n  'apple',  # It's red.\n  'größe', 'fig', 'mango',\n]\n",
        "Nr.;Begriff\n1;apple\n2;größe\n3;fig\n4;mango\nTotal\n",
        "apple 1234\ngröße 99\nfig 7\nmango 1\n",
        "Day,Spelling word\nMonday,apple\nTuesday,größe\nFriday,fig\nMonday,mango\n",
        "Pupil name,Chosen word\nAmy,apple\nBo,größe\nCy,fig\nDi,mango\n",
        "Nr.;Vokabel;Bedeutung\n1;apple;eins\n2;größe;zwei\n3;fig;drei\n4;mango;vier\nTotal;;\n",
        "Fruit,Stock\napple,1\ngröße,2\nfig,3\nmango,4\nTotal,10\n",
        "Fruit\nWord,Clue\napple,red\ngröße,big\nWord,Clue\nfig,soft\nmango,sweet\n",
        "| Word | Clue |\n|---|---|\n| apple | red |\n| größe | |\n| fig | |\n| mango | |\n",
    ],
)
def test_lists_as_people_save_them(text):
    found = read(text)
    assert (found.words, found.skipped) == (WORDS, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("apple, grape, guess, lemon", "apple grape guess lemon"),
        ("guess, apple, word", "guess apple word"),
        ("accident\nactual\nanswer,reply\nappear", "accident actual answer appear"),
        ("apple\nguess\nmango\ntotal", "apple guess mango total"),
        ("can’t\ncan't\nwell-known\nג׳ל\nסנדוויץ׳", "can’t well-known ג׳ל סנדוויץ׳"),
        ("λόγος\nहिन्दी", "λόγος हिन्दी"),
        ("苹果、香蕉", "苹果 香蕉"),
    ],
)
def test_a_row_that_looks_like_the_others_is_data(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("apple, grape, lemon,\nmango, peach, melon", "all", "apple grape lemon mango peach melon"),
        ("Words\napple,grape\nmango,peach", "all", "apple grape mango peach"),
        ("apple grape lemon\nmango peach", "all", "apple grape lemon mango peach"),
        ("Fruit: fig, lime, pear\nPets: cat, dog, hen", "all", "fig lime pear cat dog hen"),
        ("el perro\tdog\nrojo\tred", "2", "dog red"),
        ("haus,house\nfrage,question\nantwort,answer\nhund,dog", "1", "haus frage antwort hund"),
        ("antwort,answer\nhaus,house\nhund,dog", "1", "antwort haus hund"),
        ("English,German\nHouse,Haus\nDog,Hund", "german", "haus hund"),
        ("Monday: because\nTuesday: friend", "2", "because friend"),
        ("answer,guess\nallow,lolly\nfudge,deeds", "guess", "lolly deeds"),
        ('{"easy": ["cat", "dog"], "hard": ["lynx", "ibex"]}', "hard", "lynx ibex"),
    ],
)
def test_where_several_columns_could_be_the_words_it_asks(text, column, expected):
    with pytest.raises(ColumnError, match=r"More than one column.* 2 \(.*--column") as asked:
        read(text)
    assert len(asked.value.choices) > 1
    assert words(text, column=column) == expected


def test_a_column_that_is_not_there():
    with pytest.raises(ColumnError, match=r"no column “3”.*1 \(Word, fig\); 2 \(Clue, soft\)"):
        read("Word,Clue\nfig,soft", column="3")


def test_a_doubtful_first_line_is_never_guessed_at_in_silence():
    text = "Fruit\napple\nfig\nmango\n"
    with pytest.raises(WordleError, match=r"Line 1: .*--header"):
        read(text)
    assert words(text, header=True) == "apple fig mango"
    assert words(text, header=False) == "fruit apple fig mango"
    assert "give --header" in str(read(text.lower()).notes[0])
    assert "Skipped line 1" in str(read("words\napple\n").notes[0])
    assert words("words\napple\n", header=False) == "words apple"


def test_unusable_lines_are_named():
    found = read("apple\n\nice cream\na\nabcdefghijklmnop\nWeek2:\nfig\n#N/A\nc-3po\n")
    assert [number for number, _ in found.skipped] == [3, 4, 5, 6, 8, 9]
    assert "--symbols" in str(found.skipped[-1][1])
    assert found.words == ["apple", "fig"]


def test_digits_and_signs_are_words_only_when_asked_for():
    text = "1+2=3\n-1+2=1\n1.5*2=3\nc++\nc-3po\nfig"
    with pytest.raises(WordleError, match=r"Line 4: .*--symbols"):
        read(text)
    assert read(text, symbols=True).words == text.split()


def test_thousands_of_words_on_one_line():
    many = [
        a + b + c + "xyz" for a in "abcdefghijklm" for b in "abcdefghijklm" for c in "nopqrstuvwxy"
    ]
    assert read(", ".join(many)).words == many


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ('["apple", "grape"', "not one whole array"),
        ('answers = ["apple", "fig"]\nguesses = ["grape"]', "not one whole array"),
        ("word,meaning\n", "no words"),
        ("id,word,meaning,added\n", "no words"),
        ('apple\nfig,"soft\nmango\n', "Line 2: A quotation mark"),
        ('apple,\nfig,"soft\nmango,"sweet"\n', "Line 2: A quotation mark"),
        ("ab\n" * (MAX_WORDS + 1), "limit"),
        ("ab," * (MAX_WORDS + 1), "limit"),
    ],
    ids=range(9),
)
def test_empty_and_oversized_lists(text, cause):
    with pytest.raises(WordleError, match=cause):
        read(text)


PIECES = [*"aB1,;\"'\t \n\n\r#-.é[]{}:|/", "word", "ab", "Total", " - "]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from([None, "2", "all", "ab"]))
def test_any_text_gives_words_or_a_message(text, column):
    with suppress(WordleError):
        found = read(text, column=column).words
        assert found
        assert all(ENGLISH.word(word) == word and word[0].isalpha() for word in found)
