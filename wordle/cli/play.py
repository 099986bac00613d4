"""`wordle play`: the page's Play controller, drawn in a terminal."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from wordle.app.address import Address
from wordle.app.controller import Tone
from wordle.app.local_site import LocalSite, completed
from wordle.app.play.controller import PlayController
from wordle.app.play.results import outcome, shared_result
from wordle.cli.terminal import has_colour
from wordle.errors import PuzzleError
from wordle.game import Game
from wordle.message import Message
from wordle.rule.language import MAX_CHARACTERS
from wordle.rule.rules import Mode
from wordle.rule.scoring import ABSENT
from wordle.text.rows import terminal, terminal_tile

HINT = "?"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = f"Type a guess and Enter, or {HINT} for a hint. Guesses can come from a pipe."
    puzzle = parser.add_mutually_exclusive_group()
    puzzle.add_argument("--practice", action="store_true", help="a random word, not today's")
    puzzle.add_argument("--day", metavar="DATE", help="a past day's word, such as 2026-12-25")
    puzzle.add_argument("--puzzle", metavar="CODE", help="a challenge's link or code")
    parser.add_argument("--length", type=int, metavar="N", help="practise on words of N letters")
    modes = parser.add_mutually_exclusive_group()
    for mode in (Mode.HARD, Mode.STRICT):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode)


def run(options: Namespace) -> None:
    play = PlayController(LocalSite())
    completed(play.open(_address(options, play.site.edition.length)))
    if not (session := play.session):
        raise PuzzleError(play.note.message or Message("There is no such game."))
    play.on_mode(options.mode or Mode.NORMAL)
    length, turns = session.game.answer.length, session.game.rules.turns
    print(Message("Find the {length}-letter word in {turns} guesses.", length=length, turns=turns))
    for entry in _entries():
        _take(entry, play)
        if play.note.message:
            print(play.note.message, file=sys.stderr if play.note.tone is Tone.PROBLEM else None)
        else:
            print(_screen(session.game), flush=True)
        if session.game.over:
            print(f"{outcome(session.game)}\n\n{shared_result(play.site, session, play.number)}")
            return
    print(Message("The game was left unfinished."))


def _address(options: Namespace, usual_length: int) -> Address:
    other_length = options.length not in (None, usual_length)
    if other_length and (options.day or options.puzzle):
        raise PuzzleError(Message("--length goes only with practice."))
    if options.practice or other_length:
        return Address(
            "play", [("practice", "" if options.length is None else str(options.length))]
        )
    named = [(name, getattr(options, name)) for name in ("day", "puzzle")]
    return Address("play", [(name, value) for name, value in named if value is not None])


def _entries() -> Iterator[str]:
    """Each word that is typed or piped in, however the lines are laid out."""
    while True:
        if sys.stdin.isatty():
            print("> ", end="", flush=True)
        if not (line := sys.stdin.readline(MAX_CHARACTERS)):
            return
        yield from line.lstrip("\ufeff").replace(",", " ").split()


def _take(entry: str, play: PlayController) -> None:
    if entry == HINT:
        play.on_hint()
        completed(play.finish_job())
    else:
        play.guess(entry)


def _screen(game: Game) -> str:
    """A terminal gets the whole board each turn, and a pipe only the new row."""
    colour = has_colour()
    rows = game.rows if sys.stdout.isatty() else game.rows[-1:]
    lines = [terminal(row, colour=colour) for row in rows]
    return "\n".join([*lines, "", *([] if game.over else [_keyboard(game, colour), ""])])


def _keyboard(game: Game, colour: bool) -> str:
    """A letter that is ruled out gives way to a dot."""
    language, marks = game.answer.language, game.key_marks

    def key(tile: str) -> str:
        if mark := marks.get(tile):
            return terminal_tile(language.capital(tile), mark, colour=colour)
        return " · " if mark is ABSENT else f" {language.capital(tile)} "

    return "\n".join(" " * at + "".join(map(key, row)) for at, row in enumerate(language.keyboard))
