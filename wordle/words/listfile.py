"""Word lists as people save them: a word to a line, or a spreadsheet's column."""

import re
from collections import Counter
from typing import NamedTuple

from wordle.errors import FileError, WordError
from wordle.rule.letters import capitals, tiles
from wordle.rule.phrases import count_of
from wordle.words.lexicon import MAX_LETTERS, MAX_WORDS, MIN_LETTERS
from wordle.words.textfile import Line, cells, line_error, name_of, numbered_lines, separator_of

Record = tuple[int, list[str]]  # a line's number and its columns

_HEADERS = re.compile(
    r"(words?|wordlist|answers?|guess(es)?|solutions?|terms?|spellings?|vocab(ulary)?"
    r"|wort|wörter|mots?|palabras?|parol[ae]|palavra|woord|λέξη|λέξεις|מילה|מילים):*"
)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_DEFINED = re.compile(r"^\s*([^\s,;]+)(?: +[-–—=] |: )")  # habitat - where an animal lives
_MAX_TITLE_LINES = 3
_MAX_CHARACTERS = 50_000_000


class WordList(NamedTuple):
    path: str
    lines: dict[str, int]  # each word, and the line that it first stands on
    faults: list[tuple[int, str]]  # lines that cannot be used, and why
    notes: list[str]  # how the file was read

    def of_one_length(self, length: int | None = None) -> list[str]:
        """All of the words, or an error for the first line that does not fit."""
        lengths = {word: len(tiles(word)) for word in self.lines}
        length = length or Counter(lengths.values()).most_common(1)[0][0]
        wrong = [
            (self.lines[word], f"{capitals(word)} has {size} letters, and the others {length}.")
            for word, size in lengths.items()
            if size != length
        ]
        if faults := self.faults + wrong:
            raise line_error(self.path, *min(faults))
        return list(self.lines)


def read_list(path: str, header: bool | None = None) -> WordList:
    """`header` says whether the first line is one; None leaves that to be seen."""
    lines = _within_limits(path)
    records = _records([(number, _BULLET.sub("", line)) for number, line in lines])
    if len(records) == 1 and (header is False or _named_column(records[0][1]) is None):
        # One row can only mean a list across the page.
        records = [(records[0][0], [cell]) for cell in records[0][1] if cell]
    found = WordList(path, {}, [], [])
    start = 0 if header is False else _heading_lines(records) or int(bool(header))
    column = _column(records[:start], records[start:])
    for number, columns in records[:start]:
        found.notes.append(f"Skipped line {number} as a heading: {' '.join(columns).strip()[:60]}")
    if any(sum(map(bool, columns)) > 1 for _, columns in records[start:]):
        found.notes.append(f"Read column {column + 1}. To use another, head it “word”.")
    _collect(found, records[start:], column)
    if not found.lines:
        raise line_error(path, *found.faults[0]) if found.faults else _empty(found)
    if header is None and not (start and _named_column(records[start - 1][1]) is not None):
        _check_first_line(found, [(n, _cell(columns, column)) for n, columns in records[start:]])
    return found


def _within_limits(path: str) -> list[Line]:
    lines, size = [], 0
    for line in numbered_lines(path):
        lines.append(line)
        size += len(line[1])
        if len(lines) > MAX_WORDS or size > _MAX_CHARACTERS:
            raise FileError(
                f"{name_of(path)} is too long: the limit is {MAX_WORDS:,} lines, "
                f"and {_MAX_CHARACTERS:,} characters."
            )
    return lines


def _records(lines: list[Line]) -> list[Record]:
    sample = [line for _, line in lines[:50]]
    if sum(bool(_DEFINED.match(line)) for line in sample) > max(1, len(sample) / 2):
        return [(number, cells(_DEFINED.sub("\\1\t", line), "\t")) for number, line in lines]
    separator = separator_of(*sample)
    return [(number, cells(line, separator)) for number, line in lines]


def _empty(found: WordList) -> FileError:
    return FileError(" ".join([f"{name_of(found.path)} has no words in it.", *found.notes[:1]]))


def _cell(columns: list[str], column: int) -> str:
    text = columns[column] if column < len(columns) else ""
    if text.endswith((".", "**")) and (bare := text.strip("*").removesuffix(".")).isalpha():
        return bare  # A full stop, or Markdown's bold.
    return text


def _named_column(columns: list[str]) -> int | None:
    return next((at for at, name in enumerate(columns) if _HEADERS.fullmatch(name.lower())), None)


def _heading_lines(records: list[Record]) -> int:
    """Up to a known header, or else the lines that cannot be words."""
    titles = 0
    for count, (_, columns) in enumerate(records[: _MAX_TITLE_LINES + 1], 1):
        filled = [cell for cell in columns if cell]
        # Further down, WORDS or GUESS is just a word, unless its row is wider than all above it.
        widest = all(len(filled) > sum(map(bool, above)) for _, above in records[: count - 1])
        if _named_column(columns) is not None and (count == titles + 1 or widest):
            return count
        if count == titles + 1 and filled and (" " in filled[0] or filled[0].endswith(":")):
            titles = count
    return titles


def _column(heading: list[Record], records: list[Record]) -> int:
    """The one that the header names, or else the first that is mostly free of digits."""
    if heading and len(heading[-1][1]) > 1 and (named := _named_column(heading[-1][1])) is not None:
        return named
    sample = [columns for _, columns in records[:50]]
    for column in range(max(map(len, sample), default=0)):
        wordy = sum(bool(re.fullmatch(r"\D+", _cell(columns, column))) for columns in sample)
        if wordy > len(sample) / 2:
            return column
    return 0


def _collect(found: WordList, records: list[Record], column: int) -> None:
    for number, columns in records:
        try:
            letters = tiles(_cell(columns, column))
            if letters[-1] == ":":
                raise WordError("It ends in a colon, as a heading does.")
            if not MIN_LETTERS <= len(letters) <= MAX_LETTERS:
                raise WordError(f"A word needs {MIN_LETTERS} to {MAX_LETTERS} letters.")
            found.lines.setdefault("".join(letters), number)
        except WordError as error:
            found.faults.append((number, f"{error} ({_cell(columns, column)[:30]!r})"))
    if repeats := len(records) - len(found.faults) - len(found.lines):
        found.notes.append(f"Skipped {count_of(repeats, 'duplicate')}.")


def _check_first_line(found: WordList, entries: list[tuple[int, str]]) -> None:
    """Any first line could be a header. One that stands out is asked about; any other, noted."""
    (number, first), others = entries[0], [entry for _, entry in entries[1:] if entry]
    for trait in (len, str.islower, str.isupper):
        if (
            len(others) > 2
            and trait(first) != trait(others[0])
            and len(set(map(trait, others))) == 1
        ):
            raise line_error(
                found.path,
                number,
                f"“{first}” is unlike the other lines in length or case, so it may be a header. "
                "Put a line saying “word” just above the first word, or give --header to skip it "
                "or --no-header to keep it.",
            )
    found.notes.append(f"Read line {number} ({first}) as a word. If it is a header, give --header.")
