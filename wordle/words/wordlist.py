"""Reads a word list as people save it. The result is its words, or an error that names the cause.

>>> read_list(["Week 3 words", "1. Apple", "2. “grape”"]).words
['apple', 'grape']
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordle.errors import FileError, WordError
from wordle.message import Joined, Message, Plural, one_of
from wordle.rule.language import ENGLISH, Language, Word
from wordle.words.columns import ALL, Column, asked_column, columns_of, only_column, spread_sample
from wordle.words.entry import HAS_SYMBOLS, NEEDS_SYMBOLS, EntryReader
from wordle.words.headings import column_name, heading_rows, is_total, stands_out
from wordle.words.layouts import Table, table_of
from wordle.words.lexicon import MAX_WORDS
from wordle.words.table import MAX_HEADING_ROWS, LineError, TableRow

type Entry = tuple[int, str]  # A line's number, and a cell on it that should be a word.
_NO_HEADING = TableRow(0, [], "")


class ListOptions(NamedTuple):
    """What the list's maker says about it. By default the reader works it out, or asks."""

    column: str | None = None  # A heading, a number from 1, or "all".
    header: bool | None = None  # Whether the first row is a heading.
    symbols: bool = False
    language: Language = ENGLISH
    names_options: bool = True  # Whether messages may name the command line's options.


class HeadingError(LineError):
    """A first line that may be a heading or a word."""

    def __init__(self, number: int, cell: str) -> None:
        self.doubt = Message(
            "“{cell}” is unlike the other lines in length or case, so it may be a heading.",
            cell=cell,
        )
        way_out = Message(
            "Put a line saying “word” just above the first word, or give --header to skip it "
            "or --no-header to keep it."
        )
        super().__init__(number, Joined([self.doubt, way_out]))


class WordList:
    """What was read, what was skipped, and how the table was understood."""

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.lines: dict[str, int] = {}  # The first line of each word, by its key.
        self.skipped: list[tuple[int, Message]] = []
        self.notes: list[Message] = []
        self.columns: list[Column] = []
        self.column: Column | None = None  # The one that was read, unless all of them were.
        self.rows: list[TableRow] = []  # Those below any heading.

    def of_one_length(self, length: int | None = None) -> list[Word]:
        """All of the words, or an error for the first line that does not fit."""
        length = length or Counter(word.length for word in self.words).most_common(1)[0][0]
        faults = self.skipped[:1]
        if odd := next((word for word in self.words if word.length != length), None):
            sizes = {"word": odd.capitals, "size": odd.length, "usual": length}
            problem = Message("{word} has {size} letters, and the others {usual}.", **sizes)
            faults.append((self.lines[odd.key], problem))
        if faults:
            raise LineError(*min(faults, key=lambda fault: fault[0]))
        return self.words


def read_list(lines: Iterable[str], options: ListOptions = ListOptions()) -> WordList:  # noqa: B008
    """For pasted text, pass `text.splitlines()`."""
    found, reader = WordList(), EntryReader(options.language, options.symbols)
    table = table_of(lines)
    above = table.rows[: _rows_above(table, options, reader)]
    found.notes += [_skipped_heading(row) for row in above if row.number]
    heading = above[-1] if above else _NO_HEADING
    if not (rows := _data_rows(found, heading, table.rows[len(above) :])):
        raise FileError(Joined([Message("It has no words in it."), *found.notes[:1]]))
    found.rows = rows
    entries = list(_entries(found, heading, table._replace(rows=rows), options, reader))
    _collect(found, entries, reader, options.names_options)
    if options.header is None and len(heading.filled) < 2 and not _is_one_word(heading, reader):
        _check_first_row(found, rows, reader, options.names_options)
    return found


def _rows_above(table: Table, options: ListOptions, reader: EntryReader) -> int:
    if table.headed or not table.rows or options.header is False:
        return int(table.headed)
    for count, row in enumerate(table.rows[:MAX_HEADING_ROWS], 1):
        by_name = options.column and options.column != ALL and not options.column.isdigit()
        if by_name and column_name(options.column or "") in map(column_name, row.cells):
            return count
    return heading_rows(table, reader) or int(bool(options.header))


def _skipped_heading(row: TableRow) -> Message:
    text = " ".join(row.filled)[:60]
    return Message("Skipped line {number} as a heading: {text}", number=row.number, text=text)


def _data_rows(found: WordList, heading: TableRow, rows: list[TableRow]) -> list[TableRow]:
    """Without the heading that joined files repeat, and without a total."""
    repeats = heading.cells if len(heading.filled) > 1 or not heading.text.islower() else None
    rows = [row for row in rows if row.cells != repeats and any(row.cells)]
    if rows and is_total(rows[-1], rows[:-1]):
        found.notes.append(Message("Skipped line {number} as a total.", number=rows.pop().number))
    return rows


def _entries(
    found: WordList, heading: TableRow, table: Table, options: ListOptions, reader: EntryReader
) -> Iterator[Entry]:
    rows = table.rows
    # A heading that is narrower than every row is only a title.
    fits = len(heading.cells) >= min(len(row.filled) for row in spread_sample(rows))
    names = heading if fits and not table.spaced else _NO_HEADING
    runs_across = len(rows) == 1 and len(names.filled) < 2 and not table.defined
    if options.column == ALL or (runs_across and not options.column):
        return ((row.number, cell) for row in rows for cell in row.filled)
    found.columns = columns_of(heading if fits or options.column else _NO_HEADING, rows, reader)
    if options.column:
        chosen = asked_column(options.column, found.columns)
    else:
        chosen = only_column(names, found.columns)
    found.column = chosen
    if len(found.columns) > 1 and options.names_options:
        note = Message(
            "Read column {column}, and not {others}. --column chooses another, or all.",
            column=chosen.described(),
            others=one_of([other.described() for other in found.columns if other != chosen][:3]),
        )
        found.notes.append(note)
    return ((row.number, row.cell(chosen.number - 1)) for row in rows)


def _collect(
    found: WordList, entries: list[Entry], reader: EntryReader, names_options: bool
) -> None:
    if len(entries) > MAX_WORDS:
        raise FileError(Message("It is too long: the limit is {limit:,} words.", limit=MAX_WORDS))
    with_signs = []
    for number, cell in entries:
        try:
            word = reader.word(cell)
        except WordError as error:
            problem = error.message
            if problem is NEEDS_SYMBOLS and not names_options:
                problem = HAS_SYMBOLS
            fault = Message("{problem} (“{cell}”)", problem=problem, cell=cell[:30])
            found.skipped.append((number, fault))
            if error.message is NEEDS_SYMBOLS and any(map(str.isalpha, cell)):
                with_signs.append((number, fault))
        else:
            if (key := word.key) not in found.lines:
                found.lines[key] = number
                found.words.append(word)
    # If most of it has signs, the few plain words are not the list that its maker meant.
    if not found.words or len(with_signs) > len(found.words):
        raise LineError(*(with_signs or found.skipped)[0])
    if repeats := len(entries) - len(found.skipped) - len(found.words):
        note = Plural("Skipped {count} duplicate.", "Skipped {count:,} duplicates.", repeats)
        found.notes.append(note)


def _is_one_word(heading: TableRow, reader: EntryReader) -> bool:
    return any(reader.is_word(column_name(cell)) for cell in heading.filled)


def _check_first_row(
    found: WordList, rows: list[TableRow], reader: EntryReader, names_options: bool
) -> None:
    """A first row that is unlike the others may be an unknown heading, so it is asked about."""
    first, below = rows[0], spread_sample(rows[1:])
    alike = [row for row in below if len(row.filled) == len(first.filled)]
    for at, cell in enumerate(first.cells if len(alike) > 2 else ()):
        others = [reader.bare(row.cell(at)) for row in below if row.cell(at)]
        if reader.is_word(cell) and stands_out(reader.bare(cell), others):
            raise HeadingError(first.number, cell)
    if names_options and below and found.lines[found.words[0].key] == first.number:
        note = Message(
            "Read line {number} ({word}) as a word. If it is a heading, give --header.",
            number=first.number,
            word=found.words[0],
        )
        found.notes.append(note)
