"""Input past each stated limit is refused at once, in a process whose memory is capped."""

import subprocess
import sys

import pytest

from tools.provision import ROOT

# Only Linux enforces such a cap. Elsewhere these tests check the refusal alone.
CAP = """import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (200_000_000, 200_000_000))
"""
COMMAND = CAP + "import sys, wordle.cli; sys.exit(wordle.cli.main())"
IMPORTS = """
from wordle import score
from wordle.words.challenge import challenge_word, read_challenge
from wordle.saves.history import import_history
from wordle.solver import suggest
from wordle.text.grids import read_grid
"""


def python(*arguments, **options):
    command = [sys.executable, "-X", "utf8", "-c", *arguments]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=30, **options
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("score('a', answer='é' * 30_000_000)", "limit is 100"),
        ("score('a' + '\\u0301' * 30_000_000, answer='a')", "limit is 100"),
        ("challenge_word('a' * 16)", "2 to 15"),
        ("read_challenge('a' * 50_000_000)", "damaged"),
        ("suggest([('crane', '00000')] * 5_000_000)", "limit is 12"),
        ("suggest([('a' * 16, '0' * 16)])", "2 to 15"),
        ("suggest([('crane', '0' * 50_000_000)])", "colours"),
        ("read_grid('⬛' * 30_000_000, 5)", "limit is 10,000"),
        ("import_history(b'[' * 50_000_000, None, '')", "over 20 MB"),
    ],
)
def test_in_python(call, cause):
    last_line = python(CAP + IMPORTS + call).stderr.splitlines()[-1]
    assert last_line.startswith("wordle.errors.")
    assert cause in last_line


@pytest.mark.parametrize(
    ("command", "line", "cause"),
    [
        ("compare --pairs -", "'a'", "over 10,000 characters"),
        ("tree --answers -", "'a'", "over 4,000,000 characters"),
        ("tree --answers -", r"'crane\n'", "200,000 lines"),
        ("tree --answers -", r"'crane,' + 'a' * 9000 + '\n'", "50,000,000 characters"),
    ],
)
def test_an_endless_file(command, line, cause):
    writer = [sys.executable, "-c", f"while True: print(({line}) * 100, end='')"]
    with subprocess.Popen(writer, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as endless:
        done = python(COMMAND, *command.split(), stdin=endless.stdout)
        endless.kill()
    assert done.returncode == 2
    assert cause in done.stderr


def test_too_many_answers_for_a_tree():
    words = "\n".join(f"w{number:05}" for number in range(30_001))
    assert (
        "at most 30,000"
        in python(COMMAND, "tree", "--symbols", "--answers", "-", input=words).stderr
    )


def test_a_long_title(tmp_path):
    assert "limit is 80" in python(COMMAND, "build", "--out", tmp_path, "--title", "a" * 81).stderr
