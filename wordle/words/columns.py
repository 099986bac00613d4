"""Finds the column that holds a list's words. Where several could, it asks and never guesses."""

from typing import NamedTuple

from wordle.errors import FileError
from wordle.message import Joined, Message
from wordle.words.entry import EntryReader
from wordle.words.headings import column_name, named_columns
from wordle.words.table import TableRow

ALL = "all"
_SAMPLE, _MAX_COLUMNS, _SHOWN = 200, 100, 8


class Column(NamedTuple):
    """A column, as it is offered to someone who must choose one."""

    number: int  # The first is 1.
    name: str
    examples: list[str]
    holds_words: bool  # At least half of its entries are words, and they vary.
    has_a_word: bool

    def described(self) -> Message:
        cells = Joined([cell[:30] for cell in [self.name, *self.examples] if cell], ", ")
        return Message("{number} ({cells})", number=self.number, cells=cells)


class ColumnError(FileError):
    """A table that needs its column chosen. `choices` are the ones to offer."""

    def __init__(self, problem: Message, choices: list[Column]) -> None:
        way_out = Message(
            "The choices are {choices}. Give --column with a name, a number or “all”, "
            "or head one column “word”.",
            choices=Joined([choice.described() for choice in choices[:_SHOWN]], "; "),
        )
        super().__init__(Joined([problem, way_out]))
        self.problem, self.choices = problem, choices


def spread_sample(rows: list[TableRow]) -> list[TableRow]:
    """Rows from all through a table, since the start of a sorted list is not like the rest."""
    return rows[:: 1 + len(rows) // _SAMPLE]


def columns_of(heading: TableRow, rows: list[TableRow], entries: EntryReader) -> list[Column]:
    """Every column with anything in it."""
    sample = spread_sample(rows)
    found = []
    for at in range(min(max(len(row.cells) for row in sample), _MAX_COLUMNS)):
        if cells := [row.cell(at) for row in sample if row.cell(at)]:
            words = list(filter(entries.is_word, cells))
            holds = len(words) >= len(cells) / 2 and len(set(words)) >= min(2, len(sample) / 2)
            varied = len(set(cells)) > 1
            found.append(Column(at + 1, heading.cell(at), cells[:3], holds, varied and bool(words)))
    return found


def asked_column(wanted: str, columns: list[Column]) -> Column:
    for column in columns:
        if wanted == str(column.number):
            return column
    for column in columns:
        if column_name(wanted) == column_name(column.name):
            return column
    raise ColumnError(Message("It has no column “{name}”.", name=wanted), columns)


def only_column(heading: TableRow, columns: list[Column]) -> Column:
    """The one that the heading names, or else the only one that could be the words."""
    named = [column for column in columns if column.number - 1 in named_columns(heading)]
    choices = named or _candidates(columns)
    if len(choices) > 1:
        raise ColumnError(Message("More than one column could be the words."), choices)
    return choices[0]


def _candidates(columns: list[Column]) -> list[Column]:
    """Words mostly come first, so an earlier column counts even if most of it is phrases."""
    last = max((column.number for column in columns if column.holds_words), default=0)
    found = [c for c in columns if c.holds_words or (c.has_a_word and c.number < last)]
    return found or [column for column in columns if column.has_a_word] or columns[:1]
