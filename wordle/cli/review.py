"""`wordle review`."""

import json
from argparse import ArgumentParser, Namespace

from wordle.rule.language import ENGLISH
from wordle.rule.letters import capitals, tiles
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import squares
from wordle.solver.engine import engine_for
from wordle.solver.entries import list_note, mode_note, read_game
from wordle.solver.review import Review, including, review
from wordle.solver.work import finish
from wordle.text.rows import digits
from wordle.words.shipped import english


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("answer", metavar="ANSWER")
    parser.add_argument("guesses", nargs="+", metavar="GUESS")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(options: Namespace) -> None:
    rows, answer = read_game(options.answer, options.guesses), ENGLISH.word(options.answer)
    lexicon = english(len(tiles(answer)))
    engine = finish(engine_for(including(lexicon, answer, [row.guess for row in rows])))
    mode = "hard" if options.hard else "normal"
    result = finish(review(engine, answer, rows, Rules(Mode(mode))))
    show = _json if options.format == "json" else _text
    print(show(result, f"{list_note(lexicon, answer)} {mode_note(rows, mode)}".strip()))


def _json(result: Review, note: str) -> str:
    turns = [
        {"guess": "".join(turn.row.guess), "marks": digits(turn.row.marks)}
        | {name: value for name, value in turn._asdict().items() if name != "row"}
        for turn in result.turns
    ]
    own = ["".join(row.guess) for row in result.engine_game]
    record = {"skill": result.skill, "luck": result.luck, "turns": turns, "engine_game": own}
    return json.dumps(record | ({"note": note} if note else {}), ensure_ascii=False)


def _text(result: Review, note: str) -> str:
    lines = [
        f"{capitals(turn.row.guess)} {squares(turn.row.marks)} {turn.before:>6,} → {turn.after:<6,}"
        f" skill {turn.skill:>3}  luck {turn.luck:>3}  engine: {capitals(turn.best)}"
        for turn in result.turns
    ]
    own = " ".join(capitals(row.guess) for row in result.engine_game)
    summary = f"\nSkill {result.skill}, luck {result.luck}. The engine’s game: {own}"
    return "\n".join(filter(None, [*lines, summary, note]))
