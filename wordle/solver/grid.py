"""A friend's pasted emoji grid, and the words that each of its rows could have been."""

import re
from typing import NamedTuple

from wordle.errors import ClueError
from wordle.rule.letters import tiles
from wordle.rule.phrases import count_of
from wordle.rule.scoring import Marks, match
from wordle.solver.engine import Engine
from wordle.solver.entries import MARK_OF, check_row_count
from wordle.solver.work import Work

MAX_TEXT = 10_000
_CHUNK = 2000
_NAMED = re.compile(r":(?:large_)?(black|white|yellow|blue|green|orange)(?:_large)?_square:")
_SQUARES = dict(
    zip(["black", "white", "yellow", "blue", "green", "orange"], "⬛⬜🟨🟦🟩🟧", strict=True)
)
_RUN = re.compile(f"[{''.join(_SQUARES.values())}]+")


class Possibilities(NamedTuple):
    marks: Marks
    total: int
    likeliest: list[str]


def is_grid(text: str) -> bool:
    return bool(_RUN.search(text) or _NAMED.search(text))


def read_grid(text: str, length: int) -> list[Marks]:
    """Anything but squares is passed over: titles, scores, links and chat."""
    if len(text) > MAX_TEXT:
        raise ClueError(f"That is too long for a grid: the limit is {MAX_TEXT:,} characters.")
    text = _NAMED.sub(lambda name: _SQUARES[name[1]], text)
    rows: list[Marks] = []
    for run in _RUN.findall(re.sub("[\ufe0e\ufe0f\u200b \t\xa0]", "", text)):
        if len(run) % length:  # Some apps drop the line breaks, so a run may be several rows.
            size = count_of(len(run), "square")
            raise ClueError(f"Row {len(rows) + 1} has {size}, and the answer {length} letters.")
        marks = [MARK_OF[square] for square in run]
        rows += [tuple(marks[at : at + length]) for at in range(0, len(run), length)]
    if not rows:
        raise ClueError("There are no coloured squares in that text.")
    check_row_count(len(rows))
    return rows


def possibilities(engine: Engine, answer: str, grid: list[Marks]) -> Work[list[Possibilities]]:
    found, secret, words = dict.fromkeys(grid, 0), tiles(answer), engine.index.words
    for number, word in enumerate(words):
        if (marks := match(word, secret)[0]) in found:
            found[marks] |= 1 << number
        if number % _CHUNK == 0:
            yield number / len(words)
    return [Possibilities(m, found[m].bit_count(), engine.likeliest(found[m])) for m in grid]
