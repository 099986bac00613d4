"""The solver through Python and the command line, beside doddle on the original game's lists."""

import json
import random
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.table import median_ms, run_process
from tools import provision
from wordle import score
from wordle.solver import evaluate, suggest
from wordle.solver.patterns import build_table
from wordle.solver.work import finish
from wordle.words.shipped import english


def invented_words(count, length=5):
    """Real words' halves, recombined, so that the letters are as unevenly spread as real ones."""
    chance, real, words = random.Random(count), list(english(length).weights), {}
    while len(words) < count:
        cut = chance.randrange(1, length)
        words[chance.choice(real)[:cut] + chance.choice(real)[cut:]] = None
    return list(words)


def tree(answers, guesses, *options):
    with TemporaryDirectory() as folder:
        for name, words in (("answers", answers), ("guesses", guesses)):
            Path(folder, name).write_text("\n".join(words))
            options += (f"--{name}", Path(folder, name))
        ms, megabytes, output = run_process(sys.executable, "-m", "wordle", "tree", *options)
    turns = [len(line.split()) for line in output.splitlines()]
    return ms, megabytes, sum(turns), max(turns)


def score_all(answers, guesses):
    table = finish(build_table(answers, 5))
    return [table.patterns(guess) for guess in guesses]


def follow_suggestions(hard):
    return lambda clues: suggest(clues, hard)[0].word


def evaluation_ms():
    """The strategy's guesses are remembered from a first run, so that they take no time."""
    remembered = cache(follow_suggestions(hard=True))
    evaluate(remembered, mode="hard")
    return median_ms(lambda: evaluate(remembered, mode="hard"))


def run_beside_doddle(script, *arguments):
    packages = ["doddle==1.6.0", "numba==0.68.1", "numpy==2.5.5"]
    python = provision.environment(provision.ROOT / ".venv/doddle", packages)
    return run_process(python, Path(__file__).with_name(script), *arguments)


def beside_doddle(table):
    their_ms, their_megabytes, output = run_beside_doddle("doddle_run.py")
    theirs = json.loads(output.splitlines()[-1])
    lists = theirs["answers"], theirs["guesses"]
    scoring = median_ms(lambda: score_all(*lists))
    table.ratio(
        "Scoring 30 million pairs", "Python", scoring, theirs["scoring"] * 1e3, "doddle", 100
    )
    ms, megabytes, total, _ = sorted(tree(*lists, "--opener", "salet") for _ in range(3))[1]
    name, through = "`tree --opener salet`", "command line"
    table.ratio(name, through, ms, their_ms, "doddle", 10)
    table.row(
        name, through, f"{total:,} guesses (doddle {theirs['total']:,})", "7,920", total == 7920
    )
    memory = f"{megabytes:.0f} MB (doddle {their_megabytes:.0f})"
    table.row(name, through, memory, "< 200 MB", megabytes < 200)
    ms, megabytes, total, most = tree(*lists, "--opener", "salet", "--hard")
    measured = f"{total:,} guesses, at most {most}, {ms / 1000:.1f} s, {megabytes:.0f} MB"
    met = total == 8122 and most <= 6 and ms <= 60_000
    table.row("`tree --opener salet --hard`", through, measured, "8,122, 6, 60 s", met)
    for hard in (False, True):
        result = evaluate(follow_suggestions(hard), lists[0], mode="hard" if hard else "normal")
        mean, lost = result.mean, len(result.lost)
        target = (
            ("≤ 3 lost", lost <= 3) if hard else ("≤ 3.50, none lost", mean <= 3.5 and not lost)
        )
        feature = f"`suggest`{', hard mode,' * hard} playing the 2,315 answers"
        table.row(feature, "Python", f"mean {mean:.3f}, {lost} lost", *target)


def measure(table):
    beside_doddle(table)
    table.time("`evaluate`'s own work on all the answers", "Python", evaluation_ms(), 1000)
    for length in range(4, 9):
        chance, words = random.Random(length), english(length).answers
        suggest(length=length)
        games = [chance.sample(words, 2) for _ in range(20)]
        clues = [[(guess, score(guess, answer=answer))] for guess, answer in games]
        slowest = max(median_ms(lambda rows=rows: suggest(rows), 1) for rows in clues)
        table.time(f"`suggest` after one guess, {length} letters, worst of 20", "Python", slowest)
    table.command("`solve`, one row", "solve", "crane=00102")
    table.command("`review`, 5 letters", "review", "pizza", "adieu", "llama", "pinta", "pizza")
    table.command("`review`, 8 letters", "review", "elephant", "absolute", "plankton", "elephant")
    table.command("`tree`, 8-letter list", "tree", "--opener", "relation", runs=1)
    words = invented_words(129_720)
    ms, megabytes, total, _ = tree(words[:23_150], words, "--opener", "salet")
    note = f", {megabytes:.0f} MB, mean {total / 23_150:.2f}"
    table.time("`tree`, lists ten times the usual size", "command line", ms, note=note)
