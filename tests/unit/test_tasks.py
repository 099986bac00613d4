"""What `python build.py test` runs for its arguments."""

import json
import sys
from pathlib import Path

import pytest

from tools import provision, tasks
from wordle.errors import BuildError
from wordle.site.runtime import install


@pytest.mark.parametrize(
    ("arguments", "passed_on", "lints", "installs_browser"),
    [
        ("", "", True, True),
        ("--ignore tests/site", "--ignore tests/site", True, True),
        ("quick -k saves", "-o testpaths=tests/unit -k saves", True, False),
        ("-x tests/unit/test_a.py::test_b", "-x tests/unit/test_a.py::test_b", False, False),
        ("tests/browser", "tests/browser", False, True),
    ],
)
def test_arguments_choose_what_runs(monkeypatch, arguments, passed_on, lints, installs_browser):
    runs, installs = [], []
    monkeypatch.chdir(provision.ROOT)
    monkeypatch.setattr(provision, "chromium", installs.append)
    monkeypatch.setattr(tasks, "program", str)
    monkeypatch.setattr(tasks, "failed_checks", lambda *run: runs.append(run))
    assert tasks.test(Path("python"), arguments.split()) == 0
    [(checks, command)] = runs
    assert command[command.index("2") + 1 :] == passed_on.split()
    assert (bool(checks), bool(installs)) == (lints, installs_browser)


def test_every_failure_is_named_even_a_silent_one():
    passes, fails = ([sys.executable, "-c", f"exit({status})"] for status in (0, 1))
    assert tasks.failed_checks({"good": passes, "bad": fails}, fails) == ["pytest", "bad"]


def test_an_older_node_than_the_package_states_is_refused(monkeypatch):
    package = json.loads((provision.ROOT / "package.json").read_text("utf-8"))
    oldest = int(package["engines"]["node"].removeprefix(">="))
    monkeypatch.setattr(install, "run", lambda *_: f"v{oldest}.0.0\n")
    install.check_node()
    monkeypatch.setattr(install, "run", lambda *_: f"v{oldest - 1}.9.0\n")
    with pytest.raises(BuildError, match=f"{oldest} or newer, and found v{oldest - 1}"):
        provision.node_tools()


def test_an_environment_is_made_afresh_for_another_python(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(
        provision.subprocess, "run", lambda command, check: commands.append(command)
    )
    for version in ("3.15.0", "3.15.0", "3.16.0"):
        monkeypatch.setattr(sys, "version", version)
        provision.environment(tmp_path, ["pytest"])
    assert sum("--clear" in command for command in commands) == 2
