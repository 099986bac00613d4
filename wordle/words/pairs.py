"""A file of answers and guesses, a pair to a line, scored as it streams in."""

from collections.abc import Iterator
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from wordle.errors import WordleError
from wordle.rule.phrases import count_of
from wordle.rule.scoring import Row, scored_row
from wordle.words.textfile import Line, cells, line_error, numbered_lines, separator_of


class Columns(NamedTuple):
    answer: int
    guess: int
    separator: str


_ANSWER_NAMES = frozenset({"answer", "answers", "solution", "target", "secret"})
_GUESS_NAMES = frozenset({"guess", "guesses"})
_MAX_TITLE_LINES = 3


def scored_pairs(path: str) -> Iterator[tuple[str, Row]]:
    """Each line's answer and scored guess. A header names the columns; else the answer is first."""
    lines = numbered_lines(path)
    columns, opening = _opening(lines)
    for number, line in chain(opening, lines):
        if columns and "guess" in line.lower() and _header(line) == columns:
            continue  # Joined files repeat their header.
        try:
            yield _scored(line, columns)
        except WordleError as error:
            raise line_error(path, number, error) from None


def _opening(lines: Iterator[Line]) -> tuple[Columns | None, list[Line]]:
    """The header's columns, and the lines read while looking for it that are not titles."""
    held = []
    for number, line in islice(lines, _MAX_TITLE_LINES + 1):
        if columns := _header(line):
            return columns, []
        held.append((number, line))
        # A spreadsheet pads a title's row with separators, so a header may yet follow that.
        if _is_pair(line) and not line.endswith((",", ";")):
            break
    titled = any(_is_pair(line) for _, line in held)
    return None, list(dropwhile(lambda line: titled and _is_title(line[1]), held))


def _words(line: str, separator: str = "") -> list[str]:
    columns = cells(line, separator)
    return columns if len(columns) > 1 else columns[0].split()


def _header(line: str) -> Columns | None:
    names = _words(line.lower())
    answers = [at for at, name in enumerate(names) if name in _ANSWER_NAMES]
    guesses = [at for at, name in enumerate(names) if name in _GUESS_NAMES]
    return Columns(answers[0], guesses[0], separator_of(line)) if answers and guesses else None


def _is_title(line: str) -> bool:
    """Three words or more of unequal lengths cannot be a pair with a slip in it."""
    words = " ".join(cells(line)).split()
    return len(words) > 2 and len(words[0]) != len(words[1]) and not _is_pair(line)


def _is_pair(line: str) -> bool:
    try:
        _scored(line, None)
    except WordleError:
        return False
    return True


def _scored(line: str, columns: Columns | None) -> tuple[str, Row]:
    if columns:
        words = _words(line, columns.separator)
        answer, guess = (words[at] if at < len(words) else "" for at in columns[:2])
        return answer, scored_row(guess, answer=answer)
    words = [word for word in _words(line) if word]
    if any(" " in word for word in words) and len(line.split()) == 2:
        # The separators were tiles, as in `1,5 2,5`, or only trailed the line.
        words = line.rstrip(",;").split()
    if len(words) != 2:
        raise WordleError(
            f"Expected an answer and a guess, found {count_of(len(words), 'word')}. "
            "A header with “answer” and “guess” can name the two columns to use."
        )
    return words[0], scored_row(words[1], answer=words[0])
