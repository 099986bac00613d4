"""`python build.py test` and `bench`: each sets up what it needs, then runs."""

import argparse
import subprocess
import sys

from tools import provision
from wordle.errors import WordleError
from wordle.site.runtime.install import program


def test(python, pytest_arguments):
    npx = [program("npx"), "--no-install"]
    checks = {
        "ruff": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "import direction": [python.with_name("lint-imports"), "--no-cache"],
        "eslint": [*npx, "eslint"],
        "tsc": [*npx, "tsc"],
        "tsc, service worker": [*npx, "tsc", "-p", "tsconfig.worker.json"],
        "pytest": [python, "-m", "pytest", "-q", "-n", "2", *pytest_arguments],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command):
            failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


def main():
    parser = argparse.ArgumentParser(prog="python build.py")
    parser.add_argument("task", choices=["test", "bench"])
    parser.add_argument("--all-browsers", action="store_true", help="add Firefox, WebKit and Hugo")
    options, rest = parser.parse_known_args()
    provision.node_tools()
    python = provision.python_tools()
    provision.chromium(python)
    if options.task == "bench":
        return subprocess.call([python, "-m", "tests.benchmarks", *rest])
    if options.all_browsers:
        provision.other_browsers()
        rest = ["--all-browsers", *rest]
    return test(python, rest)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (WordleError, subprocess.CalledProcessError) as error:
        sys.exit(f"Set-up failed: {error}")
