"""A verdict on an ordinary right function, which has to pass every pair."""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.table import median_ms, run_process
from tools.provision import ROOT
from wordle.app.starters import STARTERS

IN_PYTHON = f"{STARTERS['right']}\nfrom wordle.checker import check\nassert check(feedback).right"


def verdict_ms(*arguments):
    def run():
        command = [sys.executable, "-m", "wordle", "check", *arguments, "--format", "json"]
        assert json.loads(run_process(*command)[2])["right"]

    return median_ms(run, 3)


def measure(table):
    manual = (ROOT / "docs/checking.md").read_text("utf-8")
    with TemporaryDirectory() as folder:
        python, script = Path(folder, "colours.py"), Path(folder, "colours.js")
        python.write_text(STARTERS["right"])
        script.write_text(re.search(r"```js\n(.*?)```", manual, re.DOTALL)[1])
        table.time("`check FILE`", "command line", verdict_ms(python), 2000)
        ms = verdict_ms("--command", f'node "{script}"')
        table.time("`check --command`, the manual's JavaScript", "command line", ms)
    ms = median_ms(lambda: run_process(sys.executable, "-c", IN_PYTHON), 3)
    table.time("`check(function)`, in a new process", "Python", ms)
    table.command("`cases --all`", "cases", "--all")
