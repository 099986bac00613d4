"""`check` and `cases`, run for real, and the manual's programs."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys
from select import select

import pytest

from tests.colouring_functions import MISTAKES, NAIVE, RIGHT, ending, returning, written
from tools.provision import ROOT
from wordle import wordle

MANUAL = (ROOT / "docs/checking.md").read_text("utf-8")
PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def check_file(cli, tmp_path):
    def run(style, *options, rule=RIGHT):
        (path := tmp_path / "game.py").write_text(written(style, rule), "utf-8")
        return cli("check", path, *options, timeout=60)

    return run


def summary(done):
    verdict = json.loads(done.stdout)
    return done.returncode, *(verdict[key] for key in ("right", "wrong_shapes", "mistake"))


def test_a_right_file_imports_its_neighbour_and_leaves_nothing_behind(check_file, tmp_path):
    (tmp_path / "marks.py").write_text("MARKS = 'BYG'\nprint('Welcome!')")
    head = "from marks import MARKS\nlog = open('left-behind.txt', 'w')"
    done = check_file(returning("[MARKS[x] for x in m]", head), "--format", "json")
    assert summary(done) == (0, True, 0, None)
    assert json.loads(done.stdout)["example"] is None
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.py", "marks.py"]
    assert not (ROOT / "left-behind.txt").exists()


def test_a_wrong_file_has_an_example(check_file):
    done = check_file(returning("m"), "--format", "json", rule=NAIVE)
    assert summary(done) == (1, False, MISTAKES["any-yellow"][1], "any-yellow")
    example = json.loads(done.stdout)["example"]
    answer, guess = example["answer"], example["guess"]
    assert example["expected"] == wordle(answer, guess)
    exec(NAIVE, scope := {"answer": answer, "guess": guess})
    assert example["got"] == scope["m"]


def test_output_that_is_not_marks_is_null(check_file):
    done = check_file(returning("m.count(2)"), "--format", "json")
    assert (done.returncode, json.loads(done.stdout)["example"]["got"]) == (1, None)


def test_a_syntax_error_is_json_too(check_file):
    assert summary(check_file("def f(", "--format", "json")) == (2, False, None, None)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("while guess == 'dddde' == answer: pass", "Line 12: while guess"),
        ("sum(range(10**15))", "did not finish"),
        ("__import__('os')._exit(0)", "Python ended"),
    ],
)
def test_a_file_that_does_not_finish_gets_a_verdict(check_file, line, said):
    done = check_file(ending(line, "return m"), "--timeout", 1)
    assert done.returncode == 2
    assert said in done.stdout


def test_a_function_can_be_chosen(check_file):
    both = returning("m") + "\n" + returning("m.count(2), m").replace("def f", "def g")
    asked = check_file(both)
    assert asked.returncode == 2
    assert "f or g.\nName it with --function." in asked.stdout
    assert "no function called h" in check_file(both, "--function", "h").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "Give a Python file"),
        (["game.py", "--command", "cat"], "Give a Python file"),
        (["--command", "cat", "--function", "f"], "--function is for"),
        (["game.py", "--timeout", "0"], "--timeout must be"),
        (["no-such-file.py"], "no-such-file.py"),
    ],
)
def test_bad_arguments(cli, arguments, said):
    done = cli("check", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


@pytest.mark.parametrize("language", ["js", "c"])
def test_the_manuals_programs_are_right(language, tmp_path):
    found = re.search(rf"```{language}\n(// (\S+)\n.*?)```\n\n```sh\n(.*?)```", MANUAL, re.DOTALL)
    source, name, commands = found.groups()
    (tmp_path / name).write_text(source)
    script = f'wordle() {{ {PYTHON} -m wordle "$@"; }}\n{commands}'
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        script, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout[:6]) == (0, "Right:"), done.stdout + done.stderr


@pytest.mark.parametrize(
    ("words", "rule", "mistake"),
    [("answer, guess", NAIVE, "any-yellow"), ("guess, answer", RIGHT, None)],
)
def test_a_wrong_program_and_one_that_swaps_the_words(cli, tmp_path, words, rule, mistake):
    style = f"""
        import sys
        print("Welcome!")
        for {words} in map(str.split, sys.stdin):
            RULE
            print("".join(map(str, m)))"""
    (path := tmp_path / "colours.py").write_text(written(style, rule))
    done = cli("check", "--command", f"{PYTHON} -S {shlex.quote(str(path))}", "--format", "json")
    status, right, _, named = summary(done)
    assert (status, right, named) == (1, False, mistake)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("echo broken >&2; exit 3", "status 3. It must print one line for each. broken"),
        ("sleep 60", "printed nothing for 0.5 s"),
        ("yes", "without end"),
        ("sed s/.*/ready!/", "could not be read"),
    ],
)
def test_a_broken_program_is_not_checked(cli, command, said):
    patience = ["--timeout", 0.5] * command.startswith("sleep")
    done = cli("check", "--command", command, *patience, timeout=30)
    assert done.returncode == 2
    assert said in done.stdout


def test_the_short_table_is_true_in_both_formats(cli):
    rows = list(csv.DictReader(cli("cases").stdout.splitlines()))
    records = json.loads(cli("cases", "--format", "json").stdout)
    assert records == [row | {"marks": list(map(int, row["marks"]))} for row in rows]
    assert 8 <= len(records) <= 20
    assert all(row["marks"] == wordle(row["answer"], row["guess"]) for row in records)


def test_all_cases_are_every_shape_once(cli):
    _, *rows = csv.reader(cli("cases", "--all").stdout.splitlines())
    shapes = {tuple(map((answer + guess).index, answer + guess)) for answer, guess, _ in rows}
    assert len(shapes) == len(rows) == 115_975
    assert all(
        wordle(answer, guess) == list(map(int, marks)) for answer, guess, marks in rows[::50]
    )


def test_a_programs_own_children_end_with_it(cli, tmp_path):
    """The pipe reaches its end only when the child that holds it open has gone."""
    os.mkfifo(path := tmp_path / "held")
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        command = f"(echo started; sleep 20) > {shlex.quote(str(path))} & wait"
        assert cli("check", "--command", command, "--timeout", 0.5).returncode == 2
        assert os.read(pipe.fileno(), 100) == b"started\n"
        assert select([pipe], [], [], 10)[0]
        assert pipe.read() == b""
