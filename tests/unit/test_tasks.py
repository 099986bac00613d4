"""What `python build.py test` runs for its arguments."""

import json
import sys
from pathlib import Path

import pytest

from tools import provision, tasks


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


def test_the_tools_need_the_node_that_the_package_states():
    package = json.loads((provision.ROOT / "package.json").read_text("utf-8"))
    assert package["engines"]["node"] == "^20.19.0 || ^22.13.0 || >=24"
    for version in ("v20.19.0", "v22.13.1", "v24.0.0"):
        provision.check_node(version)
    for version in ("v18.20.0", "v20.18.3", "v21.7.0", "v22.12.0", "v23.11.0"):
        with pytest.raises(provision.SetUpError, match=f"20.19.* found {version}"):
            provision.check_node(version)
