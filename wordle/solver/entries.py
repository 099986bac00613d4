"""Rows and games as people type them in from elsewhere."""

import re
from collections.abc import Iterable, Sequence

from wordle.errors import ClueError, LengthError
from wordle.rule.language import ENGLISH
from wordle.rule.letters import canonical, capitals, tiles
from wordle.rule.modes import demands, refusal
from wordle.rule.phrases import count_of
from wordle.rule.scoring import ABSENT, CORRECT, Mark, Marks, Row, scored_row
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS, Lexicon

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


def check_length(length: int) -> None:
    if not MIN_LETTERS <= length <= MAX_LETTERS:
        raise LengthError(f"The solver takes words of {MIN_LETTERS} to {MAX_LETTERS} letters.")


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise ClueError(f"The limit is {MAX_ROWS} rows.")


def split_guesses(text: str, answer: str) -> list[str]:
    """Commas and semicolons separate guesses, unless they are tiles of one that fits the answer."""
    guesses: list[str] = []
    for piece in text.split():
        guesses += [piece] if len(piece) == len(answer.strip()) else re.findall(r"[^,;]+", piece)
    return guesses


def read_game(answer: str, guesses: Sequence[str]) -> list[Row]:
    check_length(len(tiles(answer, "answer")))
    check_row_count(len(guesses))
    if not guesses:
        raise ClueError("A review needs at least one guess.")
    rows: list[Row] = []
    for number, guess in enumerate(guesses, 1):
        if rows and rows[-1].solved:
            raise ClueError(f"The game was won before guess {number}.")
        try:
            rows.append(scored_row(guess, answer=answer))
        except LengthError as error:
            raise LengthError(f"Guess {number} ({capitals(tiles(guess))}): {error}") from None
    return rows


def list_note(lexicon: Lexicon, answer: str) -> str:
    """What `including` had to do, if anything."""
    if not lexicon.weights:
        return (
            f"There is no list of {lexicon.length}-letter words, so only this game’s words count."
        )
    listed = canonical(answer) in lexicon.weights
    return "" if listed else "The answer is not in the word list, so it counts as a rare word."


def mode_note(rows: Sequence[Row], mode: str) -> str:
    """Names the first guess that the mode would have refused."""
    for number, row in enumerate(rows):
        if problem := refusal(mode, row.guess, rows[:number]):
            return f"Guess {number + 1} would have been refused. {problem}"
    return ""
