"""The table of results, and native timing."""

import os
import subprocess
import sys
import time
from statistics import median, quantiles

from tools.provision import ROOT


class Table:
    """Prints Markdown, a row as soon as it is measured."""

    def __init__(self):
        print("| Feature | Through | Measured | Target | |\n|---|---|---|---|---|")

    def row(self, feature, through, measured, target="", met=None):
        verdict = {None: "", True: "met", False: "**missed**"}[met]
        print(f"| {feature} | {through} | {measured} | {target} | {verdict} |", flush=True)

    def time(self, feature, through, ms, at_most=None, note=""):
        limit = (f"≤ {at_most:,} ms", ms <= at_most) if at_most else ()
        self.row(feature, through, duration(ms) + note, *limit)

    def ratio(self, feature, through, ours, theirs, rival, at_least=None):
        measured = f"{theirs / ours:.2f}× ({duration(ours)}; {rival} {duration(theirs)})"
        limit = (f"≥ {at_least}×", theirs / ours >= at_least) if at_least else ()
        self.row(feature, through, measured, *limit)

    def command(self, feature, *arguments, runs=3):
        results = [run_process(sys.executable, "-m", "wordle", *arguments) for _ in range(runs)]
        ms, megabytes, _ = sorted(results)[runs // 2]
        self.time(feature, "command line", ms, note=f", {megabytes:.0f} MB")


def duration(ms):
    if ms >= 1000:
        return f"{ms / 1000:.2f} s"
    return f"{ms * 1000:.1f} µs" if ms < 0.1 else f"{ms:.{1 if ms < 20 else 0}f} ms"


def median_ms(action, runs=5):
    def once():
        start = time.perf_counter()
        action()
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(runs))


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]


# A child's peak memory starts from its parent's, so a small process stands between us and it.
_MEASURE = """import os, subprocess, sys, time
QUIET, start = subprocess.DEVNULL, time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdin=QUIET, stderr=QUIET).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, status, file=sys.stderr)"""


def run_process(*command):
    """Milliseconds, peak megabytes and standard output."""
    measured = [sys.executable, "-S", "-c", _MEASURE, *map(os.fspath, command)]
    # An installed package has its bytecode, so the first run may write it for the others.
    # Output is buffered, as it is unless a user asks otherwise.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        measured, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    seconds, peak, status = map(float, done.stderr.split())
    assert status == 0, command
    return seconds * 1000, peak / (1e6 if sys.platform == "darwin" else 1e3), done.stdout
