"""Reads outputs as marks, by a legend."""

import re
from functools import cache

from wordle.checker.legend import EITHER, FANCY, LOWER, NUMBER, UPPER, Legend, pattern
from wordle.checker.subject import RAISED
from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Mark, Marks


class Reader(dict[str, Marks | None]):
    """`reader[output]` is its marks, or None. Outputs repeat, so each is read only once."""

    def __init__(self, legend: Legend, length: int) -> None:
        super().__init__({RAISED: None})
        self.legend, self._length = legend, length
        # If X marks a grey tile, a lone X is that mark, and not a letter of the guess.
        order = sorted((ABSENT, CORRECT, PRESENT), key=lambda m: _vagueness(legend.tiles[m]))
        self._tiles = {mark: pattern(legend.tiles[mark]) for mark in order}
        self._mark = cache(self._mark_of)
        tile, gap = "|".join(self._tiles.values()), pattern(legend.separator)
        row = gap.join([f"({tile})"] * length)
        self._row = re.compile(row)
        self._framed = legend.frame and re.compile(row.join(map(_loosely, legend.frame)))
        self._runs = re.compile(
            rf"(?:(?<![\w-])|(?!\w))(?:{tile})(?:{gap}(?:{tile}))*(?:(?!\w)|(?<!\w))"
        )

    def __missing__(self, output: str) -> Marks | None:
        marks: Marks | None = None
        if found := (self._framed and self._framed.fullmatch(output)) or self._only_row(output):
            marks = tuple(map(self._mark, found.groups()))
        elif self.legend.win and re.fullmatch(_loosely(self.legend.win), output):
            marks = (CORRECT,) * self._length
        self[output] = marks
        return marks

    def _only_row(self, output: str) -> re.Match[str] | None:
        """Finds a row among other text, such as "So close!", if nothing continues the row."""
        gap = self.legend.separator
        rows = [
            row
            for run in self._runs.finditer(output[:10_000])
            if (row := self._row.fullmatch(run[0]))
            and not (gap.strip() and output.startswith(gap, run.end()))
            and not (gap.strip() and output.endswith(gap, 0, run.start()))
        ]
        return rows[0] if len(rows) == 1 else None

    def _mark_of(self, text: str) -> Mark:
        return next(mark for mark, tile in self._tiles.items() if re.fullmatch(tile, text))


def _vagueness(tile: str) -> tuple[bool, int]:
    return any(mask in tile for mask in (LOWER, UPPER, EITHER, FANCY)), -len(tile)


def _loosely(text: str) -> str:
    """Text around a row may repeat a word or count its letters, and so varies with the length."""
    loose = pattern(re.sub(r"\d", NUMBER, text))
    return re.sub(r"(\[a-z\]|\[A-Z\])\1+", r"\1+", loose)
