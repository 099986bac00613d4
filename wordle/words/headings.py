"""Tells a word list's titles, heading and total from its words."""

import re
from collections.abc import Callable

from wordle.words.entry import EntryReader
from wordle.words.layouts import Table
from wordle.words.table import MAX_HEADING_ROWS, TableRow

# These head the words wherever they stand. The manual tells people to write the first.
_SURE = re.compile(
    r"words?|word ?lists?|(spelling|vocab|vocabulary|key|target|chosen|secret|new|my)[ _]words?"
)
# These head the words too, but a list may well begin with one of them.
_LIKELY = re.compile(
    r"answers?|guess(es)?|solutions?|terms?|spellings?|vocab(ulary)?|wort|wörter|vokabeln?|mots?"
    r"|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime|λέξη|λέξεις|מילה|מילים"
)
_OTHER = re.compile(
    r"meanings?|definitions?|translations?|clues?|hints?|examples?|questions?|notes?|category"
    r"|id|no|nr|number|count|frequency|rank|level|week|day|date|name|pupil|student|front|back"
    r"|bedeutung|übersetzung|significado|definición|définition|traduction|traducción"
)
_TOTAL = re.compile(r"(Grand )?Total|TOTAL|Sum|Summe|Gesamt")
_NUMBER = re.compile(r"[-+(]?\d[\d\s.,:/%)-]*")
_TRAITS: list[Callable[[str], object]] = [len, str.islower, str.isupper]
_SAMPLE = 200


def column_name(cell: str) -> str:
    return cell.lower().strip(" *:.")


def named_columns(heading: TableRow) -> list[int]:
    """The columns that a heading says hold the words."""
    return _matching(heading, _SURE) or _matching(heading, _LIKELY)


def heading_rows(table: Table, entries: EntryReader) -> int:
    """How many rows stand above the words: any titles, and then perhaps a heading."""
    rows, top = table.rows, table.rows[:MAX_HEADING_ROWS]
    if table.spaced and len(rows) > 1 and _is_spaced_title(rows[0], rows[1]):
        return 1 + heading_rows(table._replace(rows=rows[1:], spaced=False), entries)
    titles = next((at for at, row in enumerate(top) if not _is_title(row, entries)), 0)
    for at in reversed(range(titles + 1, min(len(top), len(rows) - 1))):
        if _heads_a_wider_table(rows[at], rows[titles:at], rows[at + 1], entries):
            return at + 1
    below = rows[titles + 1 :][:_SAMPLE]
    if below and is_total(below[-1], below[:-1]):
        below.pop()
    return titles + _is_heading(rows[titles], below)


def stands_out(cell: str, others: list[str]) -> bool:
    """Whether the others all share a length or a case that the cell lacks."""
    return len(others) > 2 and any(_alone_in(trait, cell, others) for trait in _TRAITS)


def is_total(last: TableRow, above: list[TableRow]) -> bool:
    """Whether a table's last row only sums it up."""
    labels = [cell for cell in last.filled if not _NUMBER.fullmatch(cell)]
    if not above or len(labels) != 1 or not _TOTAL.fullmatch(labels[0].rstrip(":")):
        return False
    others = [row.filled[0] for row in above[-_SAMPLE:]]
    return len(above[-1].filled) > 1 or _alone_in(str.islower, labels[0], others)


def _matching(row: TableRow, names: re.Pattern[str]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if names.fullmatch(column_name(cell))]


def _known_names(row: TableRow) -> int:
    return sum(len(_matching(row, names)) for names in (_SURE, _LIKELY, _OTHER))


def _alone_in(trait: Callable[[str], object], cell: str, others: list[str]) -> bool:
    theirs = set(map(trait, others))
    return len(theirs) == 1 and trait(cell) not in theirs


def _is_title(row: TableRow, entries: EntryReader) -> bool:
    is_prose = any(" " in entries.bare(cell) or cell.endswith(":") for cell in row.cells)
    return is_prose and not any(map(entries.is_word, row.filled))


def _is_spaced_title(row: TableRow, below: TableRow) -> bool:
    """Such as "Week 3" or "Learn these:", above a line of nothing but words."""
    has_digit_or_colon = re.compile(r"[\d:]").search
    return bool(has_digit_or_colon(" ".join(row.cells))) and not has_digit_or_colon(below.text)


def _heads_a_wider_table(
    row: TableRow, above: list[TableRow], below: TableRow, entries: EntryReader
) -> bool:
    """Further down, WORD or ANSWER is just a word, unless a table plainly starts there."""
    if not named_columns(row) or min(len(row.filled), len(below.cells)) < 2:
        return False
    if _known_names(row) > 1:
        return all(sum(map(entries.is_word, title.filled)) < 2 for title in above)
    is_wider = all(len(title.filled) < len(row.filled) for title in above)
    return is_wider and bool(_matching(row, _SURE))


def _is_heading(row: TableRow, below: list[TableRow]) -> bool:
    known, named = _known_names(row), bool(named_columns(row))
    if not below:
        is_mostly_names = known > len(row.filled) / 2 and bool(_matching(row, _OTHER))
        return named and (is_mostly_names or known == len(row.filled))
    if _matching(row, _SURE) or known > 1 or (named and len(row.filled) == 1):
        return True
    columns = [
        (cell, [other.cell(at) for other in below if other.cell(at)])
        for at, cell in enumerate(row.cells)
        if cell
    ]
    if len(columns) > 1 and any(_alone_in(_is_number, *pair) for pair in columns):
        return not any(_is_number(cell) for cell, _ in columns)
    traits = [str.islower, str.isupper, lambda cell: " " in cell]
    differs = any(_alone_in(trait, *pair) for trait in traits for pair in columns)
    return len(columns) > 1 and bool(known) and differs


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))
