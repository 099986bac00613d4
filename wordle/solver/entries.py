"""Rows and games as people type them in from elsewhere."""

from collections.abc import Iterable, Sequence

from wordle.errors import ClueError, LengthError
from wordle.rule.language import ENGLISH
from wordle.rule.letters import capitals
from wordle.rule.modes import demands
from wordle.rule.phrases import count_of
from wordle.rule.scoring import ABSENT, CORRECT, Mark, Marks, Row
from wordle.solver.terms import impossible_letter
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

MAX_ROWS = 12

_SPELLINGS = ("0bx-._⬛⬜", "1y🟨🟦", "2g🟩🟧")
MARK_OF = {sign: mark for mark in Mark for sign in _SPELLINGS[mark]}

Clue = tuple[str, str | Iterable[int] | None]  # None: all grey, to be coloured later


def read_marks(marks: str | Iterable[int]) -> Marks:
    """From `00102`, `bbybg`, squares, or numbers."""
    text = marks if isinstance(marks, str) else "".join(str(int(mark)) for mark in marks)
    signs = "".join(text[:200].lower().replace("\ufe0f", "").replace("\ufe0e", "").split())
    if not set(signs) <= MARK_OF.keys():
        raise ClueError("Colours are written 0 for grey, 1 for yellow and 2 for green: 00102.")
    return tuple(MARK_OF[sign] for sign in signs)


def read_row(number: int, clue: Clue, length: int | None) -> Row:
    guess = ENGLISH.word(clue[0])
    row = Row(guess, read_marks("0" * len(guess) if clue[1] is None else clue[1]))
    name, size = f"Row {number} ({capitals(row.guess)})", len(row.guess)
    check_length(size)
    if length not in (None, size):
        raise LengthError(f"{name} has {count_of(size, 'letter')}, and row 1 has {length}.")
    if len(row.marks) != size:
        raise LengthError(f"{name} has {size} letters and {count_of(len(row.marks), 'colour')}.")
    return row


def read_rows(clues: Sequence[Clue]) -> list[Row]:
    check_row_count(len(clues))
    rows: list[Row] = []
    for number, clue in enumerate(clues, 1):
        rows.append(read_row(number, clue, len(rows[0].guess) if rows else None))
    return rows


def with_known_greens(row: Row, earlier: Sequence[Row]) -> Row:
    """A letter that was green in its place must be green there again."""
    greens = {pair for before in earlier for pair in demands(before).greens.items()}
    marks = (CORRECT if pair in greens else ABSENT for pair in enumerate(row.guess))
    return Row(row.guess, tuple(marks))


def check_possible(rows: Sequence[Row]) -> None:
    for number, row in enumerate(rows, 1):
        if letter := impossible_letter(row):
            raise ClueError(
                f"Row {number} ({capitals(row.guess)}) is impossible: no answer could colour "
                f"{capitals(letter)} that way. A yellow needs another place to go, and repeats "
                "turn yellow from the left."
            )


def check_length(length: int) -> None:
    if not MIN_LETTERS <= length <= MAX_LETTERS:
        raise LengthError(f"The solver takes words of {MIN_LETTERS} to {MAX_LETTERS} letters.")


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise ClueError(f"The limit is {MAX_ROWS} rows.")
