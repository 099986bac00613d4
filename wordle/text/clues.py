"""Rows as people type them in from a game elsewhere: a guess, and its colours."""

from collections.abc import Iterable, Sequence
from itertools import islice

from wordle.errors import ClueError, LengthError
from wordle.message import Message, Plural
from wordle.rule.language import ENGLISH, Language
from wordle.rule.scoring import Row
from wordle.text.marks import Colours, read_marks
from wordle.text.rows import MAX_ROWS
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

type Clue = tuple[str, Colours]


def read_rows(clues: Iterable[Clue], language: Language = ENGLISH) -> list[Row]:
    given = list(islice(clues, MAX_ROWS + 1))
    check_row_count(len(given))
    rows: list[Row] = []
    for number, clue in enumerate(given, 1):
        if isinstance(clue, str) or not isinstance(clue, Sequence) or len(clue) != 2:
            raise ClueError(Message("Row {number} must be a guess and its colours.", number=number))
        guess = language.word(clue[0], Message("The guess in row {number}", number=number))
        rows.append(Row(guess, read_marks(clue[1])))
        check_last_row(rows)
    return rows


def check_last_row(rows: Sequence[Row]) -> None:
    """Checks that the last row is as long as the first, and has a colour for each letter."""
    (guess, marks), first = rows[-1], rows[0].guess
    about = {"number": len(rows), "guess": guess.capitals}
    check_row_count(len(rows))
    check_length(guess.length)
    if guess.length != first.length:
        raise LengthError(
            Message(
                "Row {number} ({guess}) has {letters} letters, and row 1 has {first}.",
                letters=guess.length,
                first=first.length,
                **about,
            )
        )
    if len(marks) != guess.length:
        raise LengthError(
            Plural(
                "Row {number} ({guess}) has {letters} letters and {count} colour.",
                "Row {number} ({guess}) has {letters} letters and {count} colours.",
                len(marks),
                letters=guess.length,
                **about,
            )
        )


def check_length(length: int) -> None:
    if not MIN_LETTERS <= length <= MAX_LETTERS:
        raise LengthError(
            Message(
                "The solver takes words of {fewest} to {most} letters.",
                fewest=MIN_LETTERS,
                most=MAX_LETTERS,
            )
        )


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise ClueError(Message("The limit is {limit} rows.", limit=MAX_ROWS))
