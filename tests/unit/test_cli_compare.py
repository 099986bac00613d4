import json
import os
import subprocess
import sys
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.provision import ROOT
from wordle import WordleError
from wordle.rule.languages import language_named
from wordle.words.pairs import MAX_LINE, scored_pairs
from wordle.words.textfile import lines_of


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("digits", "11200\n22222\n"),
        ("names", "yellow yellow green grey grey\ngreen green green green green\n"),
        ("emoji", "🟨🟨🟩⬛⬛\n🟩🟩🟩🟩🟩\n"),
        ("tiles", "(L) (O) [L]  L   Y \n[A] [L] [L] [O] [W]\n"),
    ],
)
def test_formats(cli, form, expected):
    assert cli("compare", "ALLOW", "lolly", "allow", "--format", form).stdout == expected


def test_json_with_reasons(cli):
    record = json.loads(cli("compare", "float", "balsa", "--format", "json", "--explain").stdout)
    assert record["marks"] == [0, 1, 1, 0, 0]
    assert record["reasons"][4] == "FLOAT has one A, and the A in place 2 already used it."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("compare allow lolly lol", "the guess has 3"),
        ("compare allow", "at least one guess"),
        ("compare a b --format pdf", "invalid choice"),
        ("compare --pairs nowhere.txt", "Cannot read nowhere.txt"),
        ("compare abide speed --marks 00111", "--format html or svg"),
        ("frobnicate", "invalid choice"),
        ("", "COMMAND"),
    ],
)
def test_bad_input_is_one_line_and_status_2(cli, arguments, cause):
    done = cli(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def read(tmp_path, content, header=None):
    path = tmp_path / "pairs.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with lines_of(str(path), MAX_LINE) as lines:
        return ["".join(map(str, marks)) for *_, marks in scored_pairs(lines, print, header)]


@pytest.mark.parametrize(
    "text",
    [
        "allow lolly\nfudge deeds",
        "\ufeffALLOW\tLOLLY\r\n\r\n  FUDGE   deeds  \r\n",
        "allow, lolly\rfudge;deeds;;\r,,\r",
        '"Guess","Answer"\n"lolly","allow"\n"deeds","fudge"\n',
        "sep=;\nWeek 3\nid;Answer;note;Guess\n1;allow;;lolly\n2;fudge;a, b;deeds\n",
        "Pairs for class 4b\n\nallow lolly\n# the second\nfudge deeds\n",
        "answer guess\nallow lolly\nanswer guess\nfudge deeds\n",
        "answer,guess,note\nallow,lolly,one; two\nfudge,deeds,\n",
        "guess,truth\nlolly,allow\ndeeds,fudge\n",
        "word1,word2\nallow,lolly\nfudge,deeds\n",
        "Secret word\tMy_guess\nallow\tlolly\nfudge\tdeeds\n",
        "| Guess | Answer |\n|---|---|\n| lolly | allow |\n| deeds | fudge |\n",
    ],
)
def test_pairs_as_people_save_them(tmp_path, text):
    assert read(tmp_path, text) == ["11200", "11000"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("allow lolly\n\nfudge\n", "line 3: Expected an answer and a guess, found 1 word"),
        ("allow lol\nfudge deeds\n", "line 1: The answer has 5 letters"),
        ("allow lol oops\nfloat balsa\n", "line 1: Expected an answer and a guess, found 3"),
        ("guess,right\nlolly,allow\n", "line 1: It may be a heading"),
        ("a" * 10**6, "line 1: It is over 10,000 characters"),
        ("café cafe".encode("cp1252"), "Save it as UTF-8"),
        ("allow lolly".encode("utf-16"), "Save it as UTF-8"),
        ("allow lolly".encode("utf-16-le"), "Save it as UTF-8"),
    ],
    ids=range(8),
)
def test_bad_pairs_files_name_the_cause(tmp_path, content, cause):
    with pytest.raises(WordleError, match=cause):
        read(tmp_path, content)


@given(st.lists(st.sampled_from([*'ab,;"\t \n\r#é\0', "answer", "guess"])).map("".join))
def test_any_pairs_file_is_scored_or_refused(tmp_path_factory, text):
    with suppress(WordleError):
        assert all(set(marks) <= set("012") for marks in read(tmp_path_factory.getbasetemp(), text))


def test_the_first_pair_can_be_kept_or_skipped(tmp_path, capsys):
    assert read(tmp_path, "guess,guest\nab,ba\n", header=False) == ["22220", "11"]
    assert read(tmp_path, "left,down\nab,ba\n", header=True) == ["11"]
    assert "Skipped line 1" in capsys.readouterr().out


def test_any_tile_can_be_in_a_pair(tmp_path):
    assert read(tmp_path, "1,5 2,5\n#1 1#\na|b b|a\n--- -_-\n") == ["022", "11", "121", "202"]


def test_a_pair_is_scored_before_the_next_line_is_read():
    lines = iter(["ab ba", "cd cd"])
    assert next(scored_pairs(lines, print)) == ("ab", "ba", (1, 1))
    assert next(lines) == "cd cd"


def test_pairs_stream_in_constant_memory(tmp_path):
    path = tmp_path / "many.txt"
    path.write_text("allow lolly\n" * 20_000)
    tracemalloc.start()
    with lines_of(str(path), MAX_LINE) as lines:
        assert sum(1 for _ in scored_pairs(lines, print)) == 20_000
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000


def test_standard_input(cli):
    assert cli("compare", "--pairs", "-", "--format", "digits", input="ab ba\n").stdout == "11\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument.")
def test_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "many.txt").write_text("allow lolly\n" * 50_000)
    command = [sys.executable, "-m", "wordle", "compare", "--pairs", tmp_path / "many.txt"]
    with subprocess.Popen(command, cwd=ROOT, stdout=-1, stderr=-1) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no os.openpty.")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_declined(no_color, coloured):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "wordle", "compare", "ab", "ba"]
    subprocess.run(command, cwd=ROOT, stdout=theirs, env=os.environ | {"NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(ours, 1000)) == coloured


def _pairs_or_problem(lines, language):
    try:
        return list(scored_pairs(lines, lambda _: None, language=language))
    except WordleError as error:
        return str(error)


_LINES = st.builds(
    "{}{}{}{}".format,
    st.sampled_from(["cat", "Dog", "answer", "ab", "", '"hen"', "# a"]),
    st.sampled_from([" ", ",", ", ", "\t", ";", "  "]),
    st.sampled_from(["act", "GOD", "guess", "ba", ""]),
    st.sampled_from(["\n", "\r\n", " \n"]),
)


@given(st.lists(_LINES, max_size=6))
def test_the_short_cut_for_plain_pairs_changes_no_result(lines):
    """Italian has the same rules for these letters, and takes no short cut."""
    assert _pairs_or_problem(lines, None) == _pairs_or_problem(lines, language_named("it"))
