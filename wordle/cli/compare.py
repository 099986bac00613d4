"""`wordle compare`."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from wordle.cli.language import add_language_option, given_language
from wordle.cli.terminal import has_colour
from wordle.errors import OptionError
from wordle.message import Message
from wordle.rule.language import ENGLISH, THE_ANSWER, THE_GUESS, Language, Word
from wordle.rule.reasons import reason, why
from wordle.rule.scoring import Marks, Row, row_for, squares
from wordle.text.rows import colour_names, digits, terminal, terminal_gaps
lazy from wordle.text import figure_html, figure_svg
lazy from wordle.text.figure import Figure
lazy from wordle.text.wrong_marks import read_wrong_marks
lazy from wordle.words.pairs import MAX_LINE, scored_pairs
lazy from wordle.words.textfile import lines_of

_ENCODER = json.JSONEncoder(ensure_ascii=False)
_PICTURES = ("html", "svg")
_MARKS: dict[str, Callable[[Marks], str]] = {
    "emoji": squares,
    "digits": digits,
    "names": lambda marks: str(colour_names(marks)),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("answer", nargs="?", metavar="ANSWER")
    parser.add_argument("guesses", nargs="*", metavar="GUESS")
    parser.add_argument("--pairs", metavar="FILE", help="ANSWER GUESS lines; - is standard input")
    parser.add_argument(
        "--header", action=BooleanOptionalAction, help="whether the pairs' first row is a heading"
    )
    parser.add_argument("--format", choices=["tiles", *_MARKS, "json", *_PICTURES], default="tiles")
    parser.add_argument("--explain", action="store_true", help="say why each tile has its colour")
    parser.add_argument(
        "--marks",
        action="append",
        default=[],
        help="wrong marks, such as 00111, to draw beside the true ones; once for each guess",
    )
    add_language_option(parser)


def run(options: Namespace) -> None:
    _check(options)
    colour, language = has_colour(), given_language(options)
    if options.pairs is not None:
        _print_pairs(options, colour, language)
        return
    answer = language.word(options.answer, THE_ANSWER)
    rows = [row_for(language.word(guess, THE_GUESS), answer=answer) for guess in options.guesses]
    print(_results(answer, rows, options, colour))


def _check(options: Namespace) -> None:
    has_words = options.answer is not None
    if has_words == (options.pairs is not None) or (has_words and not options.guesses):
        raise OptionError(Message("Give an answer and at least one guess, or else --pairs FILE."))
    if options.marks and not (has_words and options.format in _PICTURES):
        raise OptionError(Message("--marks needs an answer, a guess and --format html or svg."))


def _print_pairs(options: Namespace, colour: bool, language: Language) -> None:
    write = sys.stdout.write
    with lines_of(options.pairs, MAX_LINE) as lines:
        pairs = scored_pairs(lines, partial(print, file=sys.stderr), options.header, language)
        if options.format in _MARKS and not options.explain:
            # These show no word, and five letters have only a few hundred colourings.
            line = lru_cache(1024)(_MARKS[options.format])
            for _, _, marks in pairs:
                write(line(marks) + "\n")
        elif options.format == "tiles" and not options.explain:
            is_english = language is ENGLISH
            for _, guess, marks in pairs:
                # Making a word of each guess would take longer than scoring it.
                is_plain = is_english and guess.isascii() and len(guess) == len(marks)
                letters = tuple(guess.upper()) if is_plain else language.word(guess).letters
                write(terminal_gaps(marks, colour) % letters + "\n")
        else:
            for answer, guess, marks in pairs:
                row = Row(language.word(guess), marks)
                write(_results(answer, [row], options, colour) + "\n")


def _results(answer: str, rows: Sequence[Row], options: Namespace, colour: bool) -> str:
    language = rows[0].guess.language
    if options.format in _PICTURES:
        return _picture(answer, rows, options)
    if options.format == "json":
        return "\n".join([_json(language.word(answer), row, options.explain) for row in rows])
    marks, lines = _MARKS.get(options.format), []
    for row in rows:
        lines.append(marks(row.marks) if marks else terminal(row, colour=colour))
        if options.explain:
            lines += _explanation(language.word(answer), row)
    return "\n".join(lines)


def _picture(answer: str, rows: Sequence[Row], options: Namespace) -> str:
    shown = rows[0].guess.language.word(answer) if options.explain else None
    figure = Figure(rows, shown, read_wrong_marks(rows, options.marks))
    if options.format == "svg":
        return figure_svg.image(figure)
    return figure_html.line(figure) if shown and len(rows) == 1 else figure_html.block(figure)


def _explanation(answer: Word, row: Row) -> list[str]:
    return [f"  {place + 1}. {why(row, place, answer)}" for place in range(row.guess.length)]


def _json(answer: Word, row: Row, explain: bool) -> str:
    record: dict[str, object] = {"answer": answer, "guess": row.guess, "marks": row.marks}
    if explain:
        record["reasons"] = [str(reason(row.guess, answer, at)) for at in range(answer.length)]
    return _ENCODER.encode(record)
