"""`python build.py test` and `bench`: each sets up what it needs, then runs."""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

from tools import provision
from wordle.errors import WordleError
from wordle.site.runtime.install import program

type Command = list[str | Path]


def linters(python: Path) -> dict[str, Command]:
    node = program("node")
    tsc: Command = [node, "node_modules/typescript/bin/tsc"]
    return {
        "ruff": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "mypy, the page's Python": [python, "-m", "mypy", *page_python()],
        "import direction": [python.with_name("lint-imports")],
        "eslint": [node, "node_modules/eslint/bin/eslint.js"],
        "tsc": tsc,
        "tsc, service worker": [*tsc, "-p", "tsconfig.worker.json"],
    }


def page_python() -> Command:
    """mypy's arguments for all code that goes to the browser, on Pyodide's own Python."""
    lock = provision.ROOT / "node_modules/pyodide/pyodide-lock.json"
    version = json.loads(lock.read_text("utf-8"))["info"]["python"].rpartition(".")[0]
    return ["--python-version", version, "wordle/web", "wordle/checker", "wordle/site/runtime"]


def named_paths(arguments: list[str]) -> list[Path]:
    """The test files and folders that pytest's arguments ask for."""
    paths = [
        Path(argument.partition("::")[0]).resolve()
        for before, argument in pairwise(["", *arguments])
        if before not in ("-k", "--ignore", "--deselect")
    ]
    return [path for path in paths if path.is_relative_to(provision.ROOT.resolve() / "tests")]


def needs_browser(paths: list[Path], *, quick: bool) -> bool:
    if not paths:
        return not quick
    return any({"unit", "site"}.isdisjoint(path.parts[-2:]) for path in paths)


def complaint(command: Command) -> str:
    """What a failing check printed. It is empty if the check passed."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return f"{done.stdout}{done.stderr}Exit status {done.returncode}." if done.returncode else ""


def failed_checks(checks: dict[str, Command], pytest: Command) -> list[str]:
    """Runs the checks beside pytest, and reports on them after it, so that no output is mixed."""
    with ThreadPoolExecutor(2) as pool:
        complaints = pool.map(complaint, checks.values())
        failed = ["pytest"] if subprocess.call(pytest) else []
        for name, text in zip(checks, complaints, strict=True):
            print(f"== {name}: failed\n{text}" if text else f"== {name}: passed")
            failed += [name] if text else []
    return failed


def test(python: Path, arguments: list[str]) -> str | int:
    """Named paths run alone. `quick` is the linters and tests/unit. Otherwise all is checked."""
    quick = arguments[:1] == ["quick"]
    arguments = arguments[1:] if quick else arguments
    paths = named_paths(arguments)
    if needs_browser(paths, quick=quick):
        provision.chromium(python)
    if "--all-browsers" in arguments:
        provision.other_browsers()
    scope = ["-o", "testpaths=tests/unit"] if quick else []
    pytest: Command = [python, "-m", "pytest", "-q", "-n", "2", *scope, *arguments]
    failed = failed_checks({} if paths else linters(python), pytest)
    return f"Failed: {', '.join(failed)}" if failed else 0


def bench(python: Path, arguments: list[str]) -> int:
    provision.chromium(python)
    return subprocess.call([python, "-m", "tests.benchmarks", *arguments])


def main() -> str | int:
    tasks = {"test": test, "bench": bench}
    parser = argparse.ArgumentParser(prog="python build.py")
    parser.add_argument("task", choices=tasks)
    task = tasks[parser.parse_args(sys.argv[1:2]).task]
    provision.node_tools()
    return task(provision.python_tools(), sys.argv[2:])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (WordleError, provision.SetUpError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up failed: {error}")
