"""`wordle cases`."""

import json
from argparse import ArgumentParser, Namespace

from wordle.checker.cases import CASES
from wordle.checker.pairs import shapes
from wordle.text.rows import digits


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="one pair for each of the shapes")
    parser.add_argument("--format", choices=["csv", "json"], default="csv")


def run(options: Namespace) -> None:
    rows = zip(*(shapes() if options.all else CASES), strict=True)
    if options.format == "json":
        records = (json.dumps({"answer": a, "guess": g, "marks": marks}) for a, g, marks in rows)
        print("[", ",\n".join(records), "]", sep="\n")
    else:
        lines = (f"{answer},{guess},{digits(marks)}" for answer, guess, marks in rows)
        print("answer,guess,marks", "\n".join(lines), sep="\n")
