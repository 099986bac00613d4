"""Text files as people save them, read a line at a time."""

import csv
import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import TextIO

from wordle.errors import FileError

Line = tuple[int, str]  # its number and its text

MAX_LINE = 10_000
# An empty row, a comment, a code fence, or the line with which a spreadsheet names its separator.
_NOTHING = re.compile(r'[\s,;"]*$|# |```\w*$|"?sep=.\W*$')
_OPEN_CELL = re.compile(r'(?!# )(?:.*[\t,;])?"(?:[^"]|"")*$')


def name_of(path: str) -> str:
    return "Standard input" if path == "-" else path


def line_error(path: str, number: int, problem: object) -> FileError:
    return FileError(f"{name_of(path)}, line {number}: {problem}")


def numbered_lines(path: str) -> Iterator[Line]:
    """The lines of a UTF-8 file that hold something. `-` is standard input."""
    wrong_encoding = FileError(
        f"{name_of(path)} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: “CSV UTF-8”)."
    )
    source = sys.stdin.fileno() if path == "-" else path
    try:
        with open(source, encoding="utf-8-sig", closefd=path != "-") as file:
            for number, row in _rows(file, path):
                if "\0" in row:
                    raise wrong_encoding
                if len(row) > MAX_LINE:
                    raise line_error(path, number, f"It is over {MAX_LINE:,} characters long.")
                if not _NOTHING.match(row):
                    yield number, row
    except UnicodeDecodeError:
        raise wrong_encoding from None
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def _rows(file: TextIO, path: str) -> Iterator[Line]:
    """A spreadsheet's quoted cell may run over several lines, which are joined."""
    lines = enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1)
    for number, line in lines:
        row = line.rstrip("\n")
        runs_on = row.count('"') % 2 and _OPEN_CELL.match(row)
        while runs_on and row.count('"') % 2:
            if len(row) > MAX_LINE or not (more := next(lines, None)):
                raise line_error(path, number, "A quotation mark opens here and never closes.")
            row += " " + more[1].rstrip("\n")
        yield number, row


def separator_of(*lines: str) -> str:
    """The one on most of the lines: a column may hold another as prose."""
    return max("\t;,", key=lambda mark: sum(mark in line for line in lines))


def cells(line: str, separator: str = "") -> list[str]:
    """A line's columns. Empty ones keep their place."""
    separator = separator or separator_of(line)
    if '"' in line:
        columns = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        columns = line.split(separator)
    return [column.strip() for column in columns]
