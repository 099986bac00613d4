"""What earlier rows demand of the next guess. Each check returns the sentence to show, or None."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordle.rule.letters import Tile, Tiles, capitals
from wordle.rule.phrases import copies_of
from wordle.rule.scoring import ABSENT, CORRECT, Row, match

TURNS = 6
MODES = ("normal", "hard", "strict")


class Demands(NamedTuple):
    """Hard mode: greens stay in place, and each letter is reused as often as it was revealed."""

    greens: dict[int, Tile]
    copies: Counter[Tile]


def demands(row: Row) -> Demands:
    cells = list(enumerate(zip(row.guess, row.marks, strict=True)))
    return Demands(
        {place: tile for place, (tile, mark) in cells if mark is CORRECT},
        Counter(tile for _, (tile, mark) in cells if mark is not ABSENT),
    )


def refusal(mode: str, guess: Tiles, rows: Sequence[Row]) -> str | None:
    check = {"hard": hard_refusal, "strict": strict_refusal}.get(mode)
    broken = check(guess, rows) if check else None
    return broken and f"{mode.capitalize()} mode: {broken}"


def hard_refusal(guess: Tiles, rows: Sequence[Row]) -> str | None:
    for row in reversed(rows):
        greens, copies = demands(row)
        for place, tile in greens.items():
            if guess[place] != tile:
                return f"Place {place + 1} must be {capitals(tile)}, as in {capitals(row.guess)}."
        for tile, count in copies.items():
            if guess.count(tile) < count:
                needed = copies_of(count, capitals(tile)).removeprefix("one ")
                return f"The guess needs {needed}, as {capitals(row.guess)} showed."
    return None


def strict_refusal(guess: Tiles, rows: Sequence[Row]) -> str | None:
    """A guess fits a clue if, were it the answer, that row would be coloured as it is."""
    for row in reversed(rows):
        marks, _ = match(row.guess, guess)
        if marks != row.marks:
            return hard_refusal(guess, [row]) or _surplus(guess, row)
    return None


def _surplus(guess: Tiles, row: Row) -> str:
    """Words a misfit that hard mode would let through: too many copies, or a ruled-out place."""
    marks, _ = match(row.guess, guess)
    misfits = [place for place, mark in enumerate(marks) if mark != row.marks[place]]
    place = max(misfits, key=marks.__getitem__)
    tile, source = row.guess[place], capitals(row.guess)
    known = demands(row).copies[tile]
    if known and marks[place] is CORRECT:
        return f"{capitals(tile)} cannot be in place {place + 1}, as {source} showed."
    stock = "only " * bool(known) + copies_of(known, capitals(tile))
    return f"The answer has {stock}, as {source} showed."
