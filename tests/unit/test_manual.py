"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from tools.provision import ROOT
from wordle import wordle
from wordle.saves import encoding

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
COMMANDS = [
    example
    for text in TEXTS.values()
    for example in re.findall(r"^\$ wordle (.*)\n((?:[^$`\n].*\n)+)", text, re.MULTILINE)
]


@pytest.mark.parametrize("name", [name for name, text in TEXTS.items() if ">>>" in text])
def test_python_examples(name):
    results = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("command", "output"), COMMANDS)
def test_command_examples(cli, command, output):
    printed = cli(*shlex.split(command)).stdout
    assert [line.rstrip() for line in printed.splitlines()] == output.splitlines()


def test_the_tricky_cases():
    cases = re.findall(r"^\| (\w+) \| (\w+) \| ([012]+) \|", TEXTS["rule.md"], re.MULTILINE)
    assert len(cases) == 4
    assert all(wordle(answer, guess) == list(map(int, marks)) for answer, guess, marks in cases)


def test_the_sample_save():
    assert encoding.parse(re.search(r"```json\n(.*?)```", TEXTS["formats.md"], re.DOTALL)[1]).over


@pytest.mark.parametrize("name", PAGES)
def test_links(name):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", TEXTS[name]):
        path = PAGES[name].parent / target
        assert path.exists(), target
        assert not anchor or f"# {anchor.replace('-', ' ')}" in path.read_text("utf-8").lower()
