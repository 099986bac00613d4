"""`wordle compare`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence

from wordle.errors import WordleError
from wordle.rule.language import ENGLISH, THE_ANSWER
from wordle.rule.reasons import reason, why
from wordle.rule.scoring import Marks, Row, scored_row, squares
from wordle.text import pictures
from wordle.text.rows import colour_names, digits, terminal
from wordle.words.pairs import scored_pairs

_PICTURES = {"html": pictures.html, "svg": pictures.svg}
_MARKS: dict[str, Callable[[Marks], str]] = {
    "emoji": squares,
    "digits": digits,
    "names": lambda marks: str(colour_names(marks)),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("answer", nargs="?", metavar="ANSWER")
    parser.add_argument("guesses", nargs="*", metavar="GUESS")
    parser.add_argument("--pairs", metavar="FILE", help="ANSWER GUESS lines; - is standard input")
    parser.add_argument("--format", choices=["tiles", *_MARKS, "json", *_PICTURES], default="tiles")
    parser.add_argument("--explain", action="store_true", help="say why each tile has its colour")


def run(options: Namespace) -> None:
    if (options.pairs is None) == (options.answer is None) or (
        options.answer and not options.guesses
    ):
        raise WordleError("Give an answer and at least one guess, or else --pairs FILE.")
    if options.explain and options.format in _PICTURES:
        raise WordleError(f"--explain gives text, which --format {options.format} has no room for.")
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for answer, rows in _comparisons(options):
        if options.format in _PICTURES:
            print(_PICTURES[options.format](rows))
        else:
            sys.stdout.writelines(_text(answer, row, options, colour) + "\n" for row in rows)


def _comparisons(options: Namespace) -> Iterator[tuple[str, Sequence[Row]]]:
    if options.pairs is None:
        answer = ENGLISH.word(options.answer, THE_ANSWER)
        yield answer, [scored_row(guess, answer=answer) for guess in options.guesses]
    else:
        yield from ((answer, [row]) for answer, row in scored_pairs(options.pairs))


def _text(answer: str, row: Row, options: Namespace, colour: bool) -> str:
    places = range(len(row.guess)) if options.explain else ()
    reasons = [str(reason(row.guess, ENGLISH.word(answer), place)) for place in places]
    if options.format == "json":
        record = {"answer": ENGLISH.word(answer), "guess": row.guess, "marks": row.marks}
        return json.dumps(record | ({"reasons": reasons} if reasons else {}), ensure_ascii=False)
    marks = _MARKS.get(options.format)
    line = marks(row.marks) if marks else terminal(row, colour=colour)
    return line + "".join(f"\n  {at + 1}. {why(row, at, ENGLISH.word(answer))}" for at in places)
