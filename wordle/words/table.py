"""The one reader of people's tables: lines of text in, rows of cells out.

Word lists and pairs both go through it. It reads a line only when its row is asked for.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordle.errors import FileError
from wordle.message import Message

# Where two are equally common the earlier one wins, since a cell's prose may hold the later one.
SEPARATORS = "\t|;；,，、،"
MAX_HEADING_ROWS = 10
NOT_UTF8 = Message("It is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: “CSV UTF-8”).")

# An empty row, a ruled line, a comment, one of Anki's settings, or a code fence.
_NOTHING = re.compile(r'[\s,;|"]*$|[-=_]{3,}$|[\s|:-]*\|[\s|:-]*$|\s*#+ |#[a-z ]+:|```\w*$')
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)\W*$')
_SEPARATOR = re.compile(f"[{SEPARATORS}]")


class TableRow(NamedTuple):
    """One row of a table."""

    number: int  # Of the line that it starts on.
    cells: list[str]  # An empty cell keeps its place.
    text: str

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class LineError(FileError):
    """A problem on one line."""

    def __init__(self, number: int, problem: Message) -> None:
        super().__init__(Message("Line {number}: {problem}", number=number, problem=problem))
        self.number, self.problem = number, problem

    def in_file(self, name: Message | str) -> FileError:
        place = {"file": name, "number": self.number}
        return FileError(Message("{file}, line {number}: {problem}", problem=self.problem, **place))


def holds_nothing(line: str) -> bool:
    return bool(_NOTHING.match(line))


def commonest_separator(lines: list[str]) -> str:
    """The one that is on most of the lines, outside quotation marks."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    return max(SEPARATORS, key=lambda mark: sum(mark in line for line in bare))


def records(lines: Iterable[str], longest: int, separator: str = "") -> Iterator[TableRow]:
    """With no `separator`, each line keeps that of the line before if it has it."""
    return numbered_records(enumerate(lines, 1), longest, separator)


def numbered_records(
    lines: Iterable[tuple[int, str]], longest: int, separator: str = ""
) -> Iterator[TableRow]:
    """The same, for a reader that deals with some of the lines itself."""
    numbered, fixed = _checked(lines, longest), bool(separator)
    for number, line in numbered:
        if not line[:4].isalpha():
            if named := _NAMED_SEPARATOR.match(line):
                separator, fixed = named[1], True
            if named or _NOTHING.match(line):
                continue
        if not (fixed or (separator and separator in line)) and _SEPARATOR.search(line):
            separator = commonest_separator([line])
        if '"' in line:
            cells = _quoted_cells(number, line, separator or "\t", numbered, longest)
        else:
            cells = line.split(separator or "\t")
        yield TableRow(number, list(map(str.strip, cells)), line)


def _checked(lines: Iterable[tuple[int, str]], longest: int) -> Iterator[tuple[int, str]]:
    for number, ended in lines:
        # Files that were joined have a byte order mark where each one began.
        line = ended.rstrip("\r\n").removeprefix("\ufeff")
        if len(line) > longest:
            raise LineError(number, Message("It is over {limit:,} characters long.", limit=longest))
        if "\0" in line:
            raise FileError(NOT_UTF8)
        yield number, line


def _quoted_cells(
    number: int, line: str, separator: str, following: Iterator[tuple[int, str]], longest: int
) -> list[str]:
    """A quoted cell may run on over the following lines, which `csv` then asks for."""
    size = len(line)

    def lines() -> Iterator[str]:
        nonlocal size
        yield line
        while size <= longest and (more := next(following, None)):
            size += 1 + len(more[1])
            yield " " + more[1]
        size += 1

    try:
        return next(csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        if size == len(line):
            return line.split(separator)  # The marks were prose, as in: "apple" is a fruit.
        raise LineError(number, Message("A quotation mark opens here and never closes.")) from None
