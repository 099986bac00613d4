"""`wordle solve`."""

import json
from argparse import ArgumentParser, Namespace

from wordle.app.local_site import LocalSite, completed
from wordle.app.solve import SolveController, with_withheld, withheld_notice
from wordle.cli.language import add_language_option, given_language
from wordle.errors import ClueError
from wordle.message import Joined, Message, Plural
from wordle.solver.advice import Advice
from wordle.text.clues import read_rows
from wordle.text.numbers import percent
from wordle.words.shipped import pack_with_words


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "clues",
        nargs="*",
        metavar="GUESS=MARKS",
        help="such as crane=00102: 0 grey, 1 yellow, 2 green",
    )
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--length", type=int, default=5, metavar="N", help="for an opener")
    parser.add_argument("--show-withheld", action="store_true", help="list hurtful words too")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_language_option(parser)


def run(options: Namespace) -> None:
    if not all("=" in clue for clue in options.clues):
        raise ClueError(Message("Write each row as GUESS=MARKS, such as crane=00102."))
    language = pack_with_words(given_language(options)).language
    solve = SolveController(LocalSite(language))
    solve.hard, solve.length = options.hard, options.length
    rows = read_rows((tuple(clue.rsplit("=", 1)) for clue in options.clues), language)
    advice = completed(solve.advice_for(rows))
    if options.show_withheld:
        advice = with_withheld(advice)
    print(_json(advice) if options.format == "json" else _text(advice, opening=not rows))


def _json(advice: Advice) -> str:
    suggestions = [suggestion._asdict() for suggestion in advice.suggestions]
    record = advice._asdict() | {"suggestions": suggestions, "withheld": len(advice.withheld)}
    return json.dumps(record, ensure_ascii=False)


def _text(advice: Advice, *, opening: bool) -> Message:
    summary: list[Message] = [Plural("{count} word left.", "{count:,} words left.", advice.left)]
    if not opening:
        words = " ".join(word.capitals for word in advice.likeliest)
        summary.append(Message("Likeliest: {words}", words=words))
    lines: list[object] = [Joined(summary)]
    if advice.withheld:
        lines.append(Joined([withheld_notice(advice), Message("To see all, add --show-withheld.")]))
    if advice.last_guess:
        lines.append(Message("This is the last guess, unless your game allows more."))
    lines += ["", Message("Guess     Expected left  Worst case  Chance")]
    for word, left, worst, chance in advice.suggestions:
        lines.append(f"{word.capitals:<9} {left:>13.1f} {worst:>11} {percent(chance):>7}")
    return Joined(lines, "\n")
