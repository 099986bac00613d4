"""`wordle solve`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from wordle.app.local_site import LocalSite, completed
from wordle.app.site import Site
from wordle.app.solve import SolveController
from wordle.cli.language import add_language_option, given_language
from wordle.cli.solve_output import suggestion_lines, words_lines, words_record
from wordle.errors import ClueError
from wordle.message import Joined, Message
from wordle.solver.advice import Advice
from wordle.text.clues import read_rows
from wordle.words.shipped import pack_with_words
lazy from wordle.cli.solve_boards import advice_on_boards


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "clues",
        nargs="*",
        metavar="GUESS=MARKS",
        help="such as crane=00102: 0 grey, 1 yellow, 2 green. For several boards, put commas "
        "between their marks, and leave out a board once it is solved: crane=00102,01000",
    )
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--common", action="store_true", help="suggest only common words")
    parser.add_argument("--all", action="store_true", help="list all the words left")
    parser.add_argument("--length", type=int, default=5, metavar="N", help="for an opener")
    parser.add_argument("--boards", type=int, metavar="N", help="for an opener")
    parser.add_argument("--show-withheld", action="store_true", help="list hurtful words too")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_language_option(parser)


def run(options: Namespace) -> None:
    if not all("=" in clue for clue in options.clues):
        raise ClueError(Message("Write each row as GUESS=MARKS, such as crane=00102."))
    site = LocalSite(pack_with_words(given_language(options)).language)
    clues = [(guess, marks) for guess, _, marks in (c.rpartition("=") for c in options.clues)]
    if options.boards not in (None, 1) or any("," in marks for _, marks in clues):
        print(advice_on_boards(site, clues, options))
    else:
        print(_advice_on_one_board(site, clues, options))


def _advice_on_one_board(
    site: Site, clues: Sequence[tuple[str, str]], options: Namespace
) -> object:
    solve = SolveController(site)
    solve.hard, solve.common, solve.length = options.hard, options.common, options.length
    solve.showing_all = options.all
    advice = completed(solve.advice_for(read_rows(clues, site.language)))
    if options.show_withheld:
        advice = advice.listing(advice.words.with_withheld())
    if options.format == "json":
        return _json(advice)
    return _text(advice, listed=bool(clues) or options.all)


def _json(advice: Advice) -> str:
    suggestions = [suggestion._asdict() for suggestion in advice.suggestions]
    record = advice._asdict() | words_record(advice.words) | {"suggestions": suggestions}
    return json.dumps(record, ensure_ascii=False)


def _text(advice: Advice, *, listed: bool) -> Message:
    lines = words_lines(advice.words, listed=listed)
    if advice.last_guess:
        lines.append(Message("This is the last guess, unless your game allows more."))
    return Joined(lines + suggestion_lines(advice.suggestions), "\n")
