"""`wordle review`."""

import json
from argparse import ArgumentParser, Namespace

from wordle.app.local_site import LocalSite, completed
from wordle.app.review import Report, ReviewController
from wordle.cli.language import add_language_option, given_language
from wordle.errors import ClueError
from wordle.message import Joined, Message
from wordle.rule.rules import Mode
from wordle.rule.scoring import SQUARES, squares
from wordle.solver.review import Turn
from wordle.text.rows import digits
from wordle.words.shipped import pack_with_words


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="the answer, then the guesses")
    parser.add_argument("--won", action="store_true", help="give no answer: it is the last guess")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--format", choices=["text", "json", "share"], default="text")
    add_language_option(parser)


def run(options: Namespace) -> None:
    language = pack_with_words(given_language(options)).language
    controller = ReviewController(LocalSite(language))
    controller.mode = Mode.HARD if options.hard else Mode.NORMAL
    words: list[str] = options.words
    answer, guesses = (None, words) if options.won else (words[0], words[1:])
    if not guesses:
        raise ClueError(Message("Give the answer and then the guesses, or the guesses and --won."))
    report = controller.report = completed(controller.report_on(answer, guesses))
    if options.format == "share":
        print(controller.shared_text(SQUARES))
    else:
        print(_json(report) if options.format == "json" else _text(report))


def _json(report: Report) -> str:
    result = report.review
    turns = [
        {"guess": turn.row.guess, "marks": digits(turn.row.marks)}
        | {name: value for name, value in turn._asdict().items() if name != "row"}
        for turn in result.turns
    ]
    own = [row.guess for row in result.engine_game]
    record = {"skill": result.skill, "luck": result.luck, "turns": turns, "engine_game": own}
    note = {"note": str(Joined(report.warnings))} if report.warnings else {}
    return json.dumps(record | note, ensure_ascii=False)


def _text(report: Report) -> Message:
    result = report.review
    summary = Message(
        "Skill {skill}, luck {luck}. The engine’s game: {guesses}",
        skill=result.skill,
        luck=result.luck,
        guesses=" ".join(row.guess.capitals for row in result.engine_game),
    )
    return Joined([*map(_line, result.turns), "", summary, *report.warnings], "\n")


def _line(turn: Turn) -> Message:
    return Message(
        "{row} {before:>6,} → {after:<6,} skill {skill:>3}  luck {luck:>3}  engine: {best}",
        row=f"{turn.row.guess.capitals} {squares(turn.row.marks)}",
        before=turn.before,
        after=turn.after,
        skill=turn.skill,
        luck=turn.luck,
        best=turn.best.capitals,
    )
