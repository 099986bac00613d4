"""Lays a word list out as a table, whether it was saved as one or not."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import islice, zip_longest
from typing import NamedTuple

from wordle.errors import FileError
from wordle.message import Message
from wordle.words.entry import SPACED_MARKERS
from wordle.words.lexicon import MAX_WORDS
from wordle.words.table import SEPARATORS, TableRow, commonest_separator, holds_nothing, records

MAX_LINE = 4_000_000  # Room for the longest list on one line.
MAX_CHARACTERS = 50_000_000
_SAMPLE = 50

_DEFINITION = re.compile(r"\s*([^\s,;|:—]++)( ++[-–—=] |—| ?: |：)([^\t]*)$")
_DASH = re.compile(" [-–—=] ")
# Such as "el perro - dog", which is two cells and not four.
_PHRASE_AND_DEFINITION = re.compile(rf"[^\t,;|]+?{_DASH.pattern}[^\t]*$")
_SERIES = re.compile(r"[^\s,]++(?:, *[^\s,]++){2,}")
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_COMMENT = r"(?:#|//)[^\n]*+"
_CODE = re.compile(r"""(?:[\w :<>\[\]]+=\s*)?[\[({][\s\[{]*["']""")
# Source code with one array of strings, such as: const words = ['apple', 'grape'];
_ARRAY = re.compile(rf"""[^"']*[\[({{]((?:[\s,]|{_STRING}|{_COMMENT})++)[\])}}][^"']*""")
_LABELLED = re.compile(r"([^,;:\t]+:) +(.*,.*|(?<=words: ).*)", re.IGNORECASE)


class Table(NamedTuple):
    rows: list[TableRow]
    spaced: bool = False  # Only spaces part its cells, so a title falls into cells too.
    defined: bool = False  # Each line is a word and its definition.
    headed: bool = False  # Its first row is sure to be a heading.


def table_of(lines: Iterable[str]) -> Table:
    held = _within_limits(lines)
    sample = list(islice((line for line in held if not holds_nothing(line)), _SAMPLE))
    if any(_CODE.match("".join(sample[at : at + 3]).strip()) for at in range(3)):
        return _from_code(held)
    if len(sample) == 1 and (labelled := _LABELLED.fullmatch(sample[0])):
        return _after_label(held, labelled[1])
    return _from_lines(held, sample)


def _from_lines(held: list[str], sample: list[str]) -> Table:
    separator = commonest_separator(sample)
    rows = list(records(held, MAX_LINE, separator))
    sample = [SPACED_MARKERS.sub("", line).strip() for line in sample]
    if not rows:
        return Table([])
    if _is_hunspell(sample):
        return _split_again(rows[1:], lambda text: text.split("/")[:1])
    if sum(bool(_DEFINITION.match(line)) for line in sample) > len(sample) / 2:
        table = _split_again(rows, _term_and_definition)
        return table._replace(defined=len(table.rows[-1].cells) < 3)
    if sum(bool(_PHRASE_AND_DEFINITION.match(line)) for line in sample) > len(sample) / 2:
        return _split_again(rows, lambda text: _DASH.split(text, maxsplit=1))
    if _is_spaced(sample):
        return _split_again(rows, str.split)._replace(spaced=True)
    return Table([_without_borders(row) for row in rows] if separator == "|" else rows)


def _within_limits(lines: Iterable[str]) -> list[str]:
    held, size = [], 0
    for line in lines:
        held.append(line.rstrip("\r\n").replace("、", "，"))  # Chinese lists mix the two commas.
        size += len(line)
        if len(held) > MAX_WORDS or size > MAX_CHARACTERS:
            raise FileError(
                Message(
                    "It is too long: the limit is {lines:,} lines, and {characters:,} characters.",
                    lines=MAX_WORDS,
                    characters=MAX_CHARACTERS,
                )
            )
        if len(held[-1]) > MAX_LINE:
            break  # The table reader names the line.
    return held


def _after_label(lines: list[str], label: str) -> Table:
    """A list on one line, such as "This week: apple, grape"."""
    rest = [line.removeprefix(label).strip() for line in lines]
    return _from_lines(rest, [line for line in rest if not holds_nothing(line)])


def _from_code(lines: list[str]) -> Table:
    """JSON, or an array in a programming language. Its entries are numbered as if lines."""
    text = "\n".join(line for line in lines if not re.match(r"\s*(#|//|```)", line))
    try:
        cells, headed = _json_cells(json.loads(text))
    except ValueError, RecursionError:
        if not (array := _ARRAY.fullmatch(text)):
            unread = Message("It looks like JSON or code, but is not one whole array of words.")
            raise FileError(unread) from None
        strings = filter(None, re.findall(f"{_COMMENT}|({_STRING})", array[1]))
        cells, headed = [[string[1:-1].replace("\\'", "'")] for string in strings], False
    texts = [["" if cell is None else str(cell).strip() for cell in row] for row in cells]
    rows = [
        TableRow(number, row, " ".join(row)) for number, row in enumerate(texts, 0 if headed else 1)
    ]
    return Table([row for row in rows if row.filled], headed=headed)


def _json_cells(value: object) -> tuple[list[list[object]], bool]:
    """The rows, and whether the first one names the columns."""
    if isinstance(value, dict):
        arrays = {name: item for name, item in value.items() if isinstance(item, list)}
        if len(arrays) == 1:
            return _json_cells(*arrays.values())
        if arrays:
            return [list(arrays), *map(list, zip_longest(*arrays.values()))], True
        return [list(item) for item in value.items()], False
    items = value if isinstance(value, list) else [value]
    objects = [item for item in items if isinstance(item, dict)]
    if objects and objects == items:
        names = list(objects[0])
        return [names, *([item.get(name) for name in names] for item in objects)], True
    return [item if isinstance(item, list) else [item] for item in items], False


def _is_hunspell(sample: list[str]) -> bool:
    """Such a dictionary has the number of its words, and then lines like `apple/SM`."""
    return any("/" in line for line in sample) and sample[0].isdigit()


def _term_and_definition(text: str) -> list[str]:
    if not (found := _DEFINITION.match(text)):
        return [text]
    term, mark, rest = found.groups()
    # In "Fruit: apple, grape, lemon" the term is only a label.
    is_label = mark.strip() in ":：" and _SERIES.fullmatch(rest.strip())
    return [f"{term}:", *rest.split(",")] if is_label else [term, rest]


def _is_spaced(sample: list[str]) -> bool:
    """Whether most lines have spaces and no other separator. The first few may be titles."""
    gaps = [0 if set(line) & set(SEPARATORS) else len(line.split()) - 1 for line in sample]
    body = gaps[min(3, len(gaps) // 2) :]
    return sum(map(bool, body)) > len(body) / 2 and sum(gaps) > len(gaps) / 2


def _split_again(rows: list[TableRow], split: Callable[[str], list[str]]) -> Table:
    def cells(row: TableRow) -> list[str]:
        text = row.cells[0] if len(row.cells) == 1 else row.text
        return [cell.strip() for cell in split(SPACED_MARKERS.sub("", text))]

    return Table([row._replace(cells=cells(row)) for row in rows])


def _without_borders(row: TableRow) -> TableRow:
    """A Markdown table has a bar before its first column."""
    return row._replace(cells=row.cells[1:]) if row.text.lstrip().startswith("|") else row
