"""Rows as people type them in from a game elsewhere: a guess, and its colours."""

from collections.abc import Iterable, Sequence
from itertools import islice

from wordle.errors import ClueError, LengthError
from wordle.message import Message, Plural
from wordle.rule.language import ENGLISH, Language
from wordle.rule.names import GREEN, GREY, YELLOW
from wordle.rule.scoring import Mark, Marks, Row
from wordle.text.rows import MAX_ROWS
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

_MAX_SIGNS = 200

_SPELLINGS = ("0bx-._⬛⬜🖤🤍⚫⚪", "1y🟨🟦💛💙🟡🔵", "2g🟩🟧💚🧡🟢🟠")
MARK_OF = {sign: mark for mark in Mark for sign in _SPELLINGS[mark]}
HOW_TO_WRITE_COLOURS = Message(
    "Colours are written 0 for {grey}, 1 for {yellow} and 2 for {green}: 00102.",
    grey=GREY,
    yellow=YELLOW,
    green=GREEN,
)

Colours = str | Iterable[int | str]
Clue = tuple[str, Colours]


def read_marks(colours: Colours) -> Marks:
    """Reads `00102`, `bbybg`, squares or hearts, or a sequence of those signs or of marks."""
    given = islice(colours if isinstance(colours, Iterable) else "?", _MAX_SIGNS)
    text = "".join(map(str, given)).lower().replace("\ufe0f", "").replace("\ufe0e", "")
    signs = "".join(text.split())
    if not set(signs) <= MARK_OF.keys():
        raise ClueError(HOW_TO_WRITE_COLOURS)
    return tuple(MARK_OF[sign] for sign in signs)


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
