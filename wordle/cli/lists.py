"""The word-list options that `tree` and `build` share."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction
from itertools import islice

from wordle.rule.phrases import count_of
from wordle.words.listfile import WordList, read_list
from wordle.words.textfile import name_of


def add_list_options(parser: ArgumentParser) -> None:
    parser.add_argument("--answers", metavar="FILE", help="the words that can be the answer")
    parser.add_argument("--guesses", metavar="FILE", help="further words that may be guessed")
    parser.add_argument(
        "--header", action=BooleanOptionalAction, help="whether a list's first line is a header"
    )


def report(words: WordList) -> None:
    first = ", ".join(islice(words.lines, 4)) + "…" * (len(words.lines) > 4)
    lines = [f"{name_of(words.path)}: read {count_of(len(words.lines), 'word')}: {first}"]
    lines += words.notes
    lines += [f"Skipped line {number}: {problem}" for number, problem in words.faults]
    print(*lines, sep="\n  ", file=sys.stderr)


def given_list(path: str | None, header: bool | None) -> WordList | None:
    return None if path is None else read_list(path, header)
