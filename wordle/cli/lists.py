"""The word-list options that `tree` and `build` share."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from typing import NamedTuple

from wordle.message import Joined, Message, Plural
from wordle.rule.language import ENGLISH, Language, Word
from wordle.words.layouts import MAX_LINE
from wordle.words.textfile import errors_naming, lines_of, name_of
from wordle.words.wordlist import ListOptions, WordList, read_list


class ListFile(NamedTuple):
    """A word list, and the file that it came from."""

    path: str
    found: WordList

    def of_one_length(self, length: int | None = None) -> list[Word]:
        with errors_naming(self.path):
            return self.found.of_one_length(length)

    def report(self) -> None:
        words = self.found.words
        read = Plural(
            "{file}: read {count} word: {first}",
            "{file}: read {count:,} words: {first}",
            len(words),
            file=name_of(self.path),
            first=Joined([*words[:4], "…" if words[4:] else None], ", "),
        )
        skipped = [
            Message("Skipped line {number}: {problem}", number=number, problem=problem)
            for number, problem in self.found.skipped
        ]
        print(read, *self.found.notes, *skipped, sep="\n  ", file=sys.stderr)


def add_list_options(parser: ArgumentParser) -> None:
    add, column = parser.add_argument, "NAME|NUMBER|all"
    add("--answers", metavar="FILE", help="the words that can be the answer")
    add("--guesses", metavar="FILE", help="further words that may be guessed")
    add("--column", metavar=column, help="the column that holds the words")
    add("--guesses-column", metavar=column, help="the same for --guesses, beside --answers")
    add("--header", action=BooleanOptionalAction, help="whether a list's first row is a heading")
    add("--symbols", action="store_true", help="allow digits and signs in words")


def given_lists(
    options: Namespace, language: Language = ENGLISH
) -> tuple[ListFile | None, ListFile | None]:
    """The answers and the guesses, where they were given."""
    how = ListOptions(options.column, options.header, options.symbols, language=language)
    for_guesses = options.guesses_column or (None if options.answers else options.column)
    return _read(options.answers, how), _read(options.guesses, how._replace(column=for_guesses))


def _read(path: str | None, how: ListOptions) -> ListFile | None:
    if path is None:
        return None
    with lines_of(path, MAX_LINE) as lines:
        return ListFile(path, read_list(lines, how))
