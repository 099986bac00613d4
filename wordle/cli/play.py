"""`wordle play`: the page's Play controller, drawn in a terminal."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from wordle.app.address import Address
from wordle.app.controller import Tone
from wordle.app.local_site import LocalSite, completed
from wordle.app.play.addresses import play_address
from wordle.app.play.controller import PlayController
from wordle.app.play.results import outcome, shared_result, words_left
from wordle.cli.language import add_language_option, given_language
from wordle.cli.terminal import has_colour
from wordle.errors import OptionError, PuzzleError
from wordle.game import Game
from wordle.game.boards import Board
from wordle.game.puzzles import Adversary, puzzle_with
from wordle.message import Joined, Message
from wordle.rule.language import MAX_CHARACTERS, Word
from wordle.rule.rules import Mode
from wordle.rule.scoring import ABSENT
from wordle.text.rows import terminal, terminal_tile
from wordle.words.meanings import Meaning

HINT = "?"
_BOARDS_ACROSS = 2


def configure(parser: ArgumentParser) -> None:
    parser.epilog = f"Type a guess and Enter, or {HINT} for a hint. Guesses can come from a pipe."
    puzzle = parser.add_mutually_exclusive_group()
    puzzle.add_argument("--practice", action="store_true", help="a random word, not today's")
    puzzle.add_argument("--day", metavar="DATE", help="a past day's word, such as 2026-12-25")
    puzzle.add_argument("--puzzle", metavar="CODE", help="a challenge's link or code")
    parser.add_argument("--length", type=int, metavar="N", help="practise on words of N letters")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--boards", type=int, default=1, metavar="N", help="1, 2, 4 or 8 at once")
    kinds.add_argument("--adversary", action="store_true", help="no word is chosen; corner it")
    add_language_option(parser)
    modes = parser.add_mutually_exclusive_group()
    for mode in (Mode.HARD, Mode.STRICT):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode)


def run(options: Namespace) -> None:
    play = PlayController(LocalSite(given_language(options)))
    completed(play.open(_address(options, play.site.edition.length)))
    if not (session := play.session):
        raise PuzzleError(play.note.message or Message("There is no such game."))
    if options.mode and not session.game.puzzle.has_modes:
        raise OptionError(Message("This kind of game is always in normal mode."))
    play.on_mode(options.mode or Mode.NORMAL)
    print(_aim(session.game))
    for entry in _entries():
        _take(entry, play)
        if play.note.message:
            print(play.note.message, file=sys.stderr if play.note.tone is Tone.PROBLEM else None)
        else:
            print(_screen(session.game), flush=True)
        if session.game.over:
            completed(play.finish_job())
            meanings = [_defined(word, meaning) for word, meaning in play.meanings if meaning]
            print(
                outcome(session.game), *meanings, "", shared_result(play.lobby, session), sep="\n"
            )
            return
    print(Message("The game was left unfinished."))


def _address(options: Namespace, usual_length: int) -> Address:
    other_length = options.length not in (None, usual_length)
    if other_length and (options.day or options.puzzle):
        raise PuzzleError(Message("--length goes only with practice."))
    puzzle = Adversary if options.adversary else puzzle_with(options.boards)
    if (options.puzzle and puzzle.parameters) or (options.day and not puzzle.is_fixed):
        raise OptionError(Message("A challenge has one board, and the adversary has no days."))
    if options.practice or other_length:
        return play_address(puzzle, practice="" if options.length is None else options.length)
    if options.puzzle is not None:
        return Address("play", [("puzzle", options.puzzle)])
    return play_address(puzzle) if options.day is None else play_address(puzzle, day=options.day)


def _aim(game: Game) -> Message:
    about = {"length": game.answer.length, "turns": game.rules.turns}
    if game.turns_left is None:
        return Joined([game.puzzle.introduction, words_left(game)], "\n")
    if len(game.boards) > 1:
        return Message("Find every {length}-letter word in {turns} guesses.", **about)
    return Message("Find the {length}-letter word in {turns} guesses.", **about)


def _defined(word: Word, meaning: Meaning) -> str:
    return f"{word.capitals} ({meaning.part_of_speech}): {meaning.definition}"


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
    """A terminal gets the whole boards each turn, and a pipe only the new rows."""
    colour, turns = has_colour(), range(len(game.guesses))
    lines = []
    for first in range(0, len(game.boards), _BOARDS_ACROSS):
        boards = game.boards[first : first + _BOARDS_ACROSS]
        shown = turns if sys.stdout.isatty() else turns[-1:]
        lines += [*(_side_by_side(boards, turn, colour) for turn in shown), ""]
    if game.over:
        return "\n".join(lines)
    return "\n".join(
        [*lines, *map(str, filter(None, [words_left(game)])), _keyboard(game, colour), ""]
    )


def _side_by_side(boards: Sequence[Board], turn: int, colour: bool) -> str:
    """A board that was solved before that turn leaves a gap."""
    gap = " " * len(terminal(boards[0][0], colour=False))
    rows = (terminal(board[turn], colour=colour) if turn < len(board) else gap for board in boards)
    return "  │  ".join(rows)


def _keyboard(game: Game, colour: bool) -> str:
    """Each letter has its best mark on an unsolved board. One that is ruled out is a dot."""
    language = game.answer.language
    open_boards = [board.key_marks for board in game.boards if not board.solved]
    marks = dict(sorted(pair for each in open_boards for pair in each.items()))

    def key(tile: str) -> str:
        if mark := marks.get(tile):
            return terminal_tile(language.capital(tile), mark, colour=colour)
        return " · " if mark is ABSENT else f" {language.capital(tile)} "

    return "\n".join(" " * at + "".join(map(key, row)) for at, row in enumerate(language.keyboard))
