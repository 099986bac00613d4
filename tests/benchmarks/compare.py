"""Scoring, through Python, the command line and the page."""

import random
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from tests.benchmarks import lab
from tests.benchmarks.table import duration, median_ms, p95, run_process
from wordle import score

VISITS = 3


def plain_score(guess, answer):
    """The usual tutorial version, with no validation."""
    spare = Counter(a for g, a in zip(guess, answer) if g != a)  # noqa: B905
    marks = []
    for g, a in zip(guess, answer):  # noqa: B905
        if g == a:
            marks.append(2)
        elif spare[g]:
            spare[g] -= 1
            marks.append(1)
        else:
            marks.append(0)
    return marks


def random_pairs(count, length, letters=ascii_lowercase):
    chance = random.Random(length)
    return [["".join(chance.choices(letters, k=length)) for _ in "ga"] for _ in range(count)]


def measure(table):
    pairs = random_pairs(100_000, 5)
    ours = median_ms(lambda: [score(guess, answer=answer) for guess, answer in pairs])
    plain = median_ms(lambda: [plain_score(guess, answer) for guess, answer in pairs])
    table.ratio("`score`, 100,000 five-letter pairs", "Python", ours, plain, "`Counter`", 1)
    greek = random_pairs(1000, 100, "αβγδεόώς")
    long = median_ms(lambda: [score(guess, answer=answer) for guess, answer in greek])
    table.time("`score`, 1,000 Greek pairs of 100 letters", "Python", long)
    table.command("`compare`, one pair", "compare", "allow", "lolly")
    with TemporaryDirectory() as folder:
        path = Path(folder, "pairs.txt")
        path.write_text("".join(f"{answer} {guess}\n" for guess, answer in pairs) * 5)
        command = [sys.executable, "-m", "wordle", "compare", "--pairs", path]
        ms, megabytes, _ = sorted(run_process(*command) for _ in range(3))[1]
    times = ms / (5 * ours)
    measured = f"{duration(ms)}, {megabytes:.0f} MB, {times:.2f} times its `score` calls"
    table.row("`compare --pairs`, 500,000 lines", "command line", measured, "≤ 2", times <= 2)
    with lab.serve(lab.site()) as server:
        for slow_cpu in (1, 4):
            for length in (5, 100):
                ms = median(typing_p95(server, length, slow_cpu) for _ in range(VISITS))
                feature, target = f"Key to tiles, {length} letters, p95", 16 * (slow_cpu == 1)
                table.time(feature, lab.through(slow_cpu), ms, target)


def typing_p95(server, length, slow_cpu):
    """On a first visit, from the moment that it is ready. Each key redraws every tile."""
    guess, answer = random_pairs(1, length)[0]
    with lab.profile() as context:
        url = f"{server.url}#compare?answer={answer}&guess={guess}"
        page = lab.open_tab(context, url, slow_cpu=slow_cpu)
        lab.ready_ms(page)
        page.locator("#guess").press("End")
        for letter in ascii_lowercase * 2:
            page.keyboard.press("Backspace", delay=20)
            page.keyboard.press(letter, delay=20)
        return p95(lab.key_ms(page))
