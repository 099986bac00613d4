"""A friend's emoji grid, pasted with whatever title, link and chat came with it."""

import re
from collections.abc import Iterator

from wordle.errors import ClueError
from wordle.message import Message, Plural
from wordle.rule.scoring import CORRECT, Marks
from wordle.text.clues import check_row_count
from wordle.text.marks import MARK_OF, read_marks

MAX_TEXT = 10_000

_NAMED = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
_CHAT_CODE = re.compile(f":(?:large_)?({'|'.join(_NAMED)})(?:_large)?_(?:square|heart|circle):")
_RUN = re.compile(f"[{''.join(sign for sign in MARK_OF if not sign.isascii())}]+")
_UNSEEN = re.compile("[\ufe0e\ufe0f\u200b\u200e\u200f\u2066-\u2069]")


def is_grid(text: str) -> bool:
    return bool(_RUN.search(text) or _CHAT_CODE.search(text))


def read_grid(text: str, length: int) -> list[Marks]:
    """The grid's rows, for an answer of `length` letters. Squares in the chat are passed over."""
    if len(text) > MAX_TEXT:
        raise ClueError(
            Message("That is too long for a grid: the limit is {most:,} characters.", most=MAX_TEXT)
        )
    runs, rows = list(_runs(text)), list[Marks]()
    for marks, among_words in runs:
        is_chat = len(marks) == 1 or (among_words and len(marks) < length)
        if len(marks) == length:
            rows.append(marks)
            if min(marks) is CORRECT:
                break  # The game is won, so the rest is chat.
        elif not is_chat:
            raise _wrong_length(len(rows) + 1, marks, length)
    if not runs:
        raise ClueError(Message("There are no coloured squares in that text."))
    if not rows:
        raise _wrong_length(1, runs[0][0], length)
    check_row_count(len(rows))
    return rows


def _runs(text: str) -> Iterator[tuple[Marks, bool]]:
    """Each unbroken run of squares, and whether its line also has words on it."""
    squares = _UNSEEN.sub("", _CHAT_CODE.sub(lambda code: _NAMED[code[1]], text))
    for line in squares.splitlines():
        runs = _RUN.findall(line)
        # Some apps put a space after every square. Others put one in place of each line break.
        if runs and all(len(run) == 1 for run in runs):
            runs = ["".join(runs)]
        yield from ((read_marks(run), any(map(str.isalpha, line))) for run in runs)


def _wrong_length(number: int, marks: Marks, length: int) -> ClueError:
    return ClueError(
        Plural(
            "Row {number} has {count} square, and the answer {letters} letters.",
            "Row {number} has {count} squares, and the answer {letters} letters.",
            len(marks),
            number=number,
            letters=length,
        )
    )
