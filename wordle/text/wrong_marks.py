"""Marks that an author gives for a guess, to show a mistake beside the true colours."""

from collections.abc import Iterable, Mapping, Sequence

from wordle.errors import ClueError, LengthError
from wordle.message import Message, Plural, all_of
from wordle.rule.scoring import Marks, Row
from wordle.text.marks import read_marks
from wordle.text.rows import digits

# The wrong marks that were given for a true row.
type WrongMarks = Mapping[Row, Marks]


def read_wrong_marks(rows: Sequence[Row], texts: Sequence[str]) -> WrongMarks:
    """The texts go with the rows in order. Marks that are right, or blank, are left out."""
    if len(texts) > len(rows):
        raise ClueError(Message("There are more sets of marks than guesses."))
    given = [(row, _marks_for(row, text)) for row, text in zip(rows, texts, strict=False) if text]
    return {row: marks for row, marks in given if row.marks and marks != row.marks}


def written_marks(rows: Iterable[Row], wrong: WrongMarks) -> list[str]:
    """The texts that `read_wrong_marks` reads back. With no mistake to show, there are none."""
    rows = list(rows)
    if not any(row in wrong for row in rows):
        return []
    return [digits(wrong.get(row, row.marks)) for row in rows]


def wrong_places(row: Row, given: Marks) -> list[int]:
    return [place for place, mark in enumerate(given) if mark != row.marks[place]]


def wrong_label(row: Row, given: Marks) -> Message:
    places = [place + 1 for place in wrong_places(row, given)]
    return Plural(
        "✗ Wrong in place {places}",
        "✗ Wrong in places {places}",
        len(places),
        places=all_of(places),
    )


def _marks_for(row: Row, text: str) -> Marks:
    marks = read_marks(text)
    if len(marks) != row.guess.length:
        raise LengthError(
            Plural(
                "{guess} needs {count} mark, not {given}.",
                "{guess} needs {count} marks, not {given}.",
                row.guess.length,
                guess=row.guess.capitals,
                given=len(marks),
            )
        )
    return marks
