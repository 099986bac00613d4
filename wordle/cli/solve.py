"""`wordle solve`."""

import json
from argparse import ArgumentParser, Namespace

from wordle.errors import ClueError
from wordle.rule.letters import capitals
from wordle.rule.phrases import count_of, percent
from wordle.rule.rules import Mode, Rules
from wordle.solver import english_engine
from wordle.solver.advice import advise
from wordle.solver.entries import read_rows
from wordle.solver.work import finish


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "clues",
        nargs="*",
        metavar="GUESS=MARKS",
        help="such as crane=00102: 0 grey, 1 yellow, 2 green",
    )
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--length", type=int, default=5, metavar="N", help="for an opener")
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(options: Namespace) -> None:
    if not all("=" in clue for clue in options.clues):
        raise ClueError("Write each row as GUESS=MARKS, such as crane=00102.")
    rows = read_rows([tuple(clue.rsplit("=", 1)) for clue in options.clues])
    engine = english_engine(len(rows[0].guess) if rows else options.length)
    advice = finish(advise(engine, rows, Rules(Mode.HARD if options.hard else Mode.NORMAL)))
    if options.format == "json":
        suggestions = [suggestion._asdict() for suggestion in advice.suggestions]
        print(json.dumps(advice._asdict() | {"suggestions": suggestions}))
        return
    likeliest = f" Likeliest: {' '.join(map(capitals, advice.likeliest))}" if rows else ""
    print(f"{count_of(advice.left, 'word')} left.{likeliest}\n")
    print("Guess     Expected left  Worst case  Chance")
    for word, left, worst, chance in advice.suggestions:
        print(f"{capitals(word):<9} {left:>13.1f} {worst:>11} {percent(chance):>7}")
