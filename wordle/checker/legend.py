"""Learns how a function writes colours, by changing one tile and seeing what changes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordle.checker.pairs import LENGTH, LETTERS, OTHER_LETTERS
from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Mark, Marks

# In a template, these private characters stand for what varies with the words or the place.
LOWER, UPPER, FANCY, NUMBER, EITHER = "\ue000\ue001\ue002\ue003\ue004"
_PATTERNS = str.maketrans(
    {LOWER: "[a-z]", UPPER: "[A-Z]", EITHER: "[A-Za-z]", FANCY: r"[^\0-~]", NUMBER: r"\d"}
)
_SHOWN = str.maketrans({LOWER: "a", UPPER: "A", FANCY: "ⓐ", NUMBER: "#"})
_MASKS = dict.fromkeys(zip(LETTERS, OTHER_LETTERS, strict=True), LOWER) | dict.fromkeys(
    zip(LETTERS.upper(), OTHER_LETTERS.upper(), strict=True), UPPER
)
ALL_GREY, ALL_GREEN = (ABSENT,) * LENGTH, (CORRECT,) * LENGTH
type Span = tuple[int, int]


def template(text: str, other: str) -> str:
    """Masks the words' letters, given the same output in two alphabets."""
    if text == other or len(text) != len(other):
        return text
    return "".join(
        _MASKS.get((a, b), FANCY if a != b and min(a, b) > "~" else a)
        for a, b in zip(text, other, strict=True)
    )


def pattern(masked: str) -> str:
    return re.escape(masked).translate(_PATTERNS)


def shown(masked: str) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in masked.translate(_SHOWN))


class Legend(NamedTuple):
    """A row is five of the `tiles` with a separator between them, and text around the whole."""

    tiles: tuple[str, ...]  # Grey, yellow and green.
    separator: str
    frame: tuple[str, str] | None
    win: str | None = None  # What it says in place of five greens.

    @property
    def complete(self) -> bool:
        return len(set(self.tiles)) == len(Mark)

    def in_any_case(self) -> Legend:
        """For words in the other case. If case is what shows a colour, it must stay the same."""
        either = str.maketrans({LOWER: EITHER, UPPER: EITHER})
        tiles = tuple(tile.translate(either) for tile in self.tiles)
        before, after = (text.translate(either) for text in self.frame or ("", ""))
        frame, win = self.frame and (before, after), self.win and self.win.translate(either)
        loose = Legend(tiles, self.separator.translate(either), frame, win)
        return loose if loose.complete else self


def learn(templates: Mapping[Marks, str]) -> Legend | None:
    """What most places agree on. A function that is wrong in one place still has a legend."""
    base = templates[ALL_GREY]
    rows = [[templates[_only(mark, at)] for mark in Mark] for at in range(LENGTH)]
    spans = {at: span for at, row in enumerate(rows) if (span := _changed(base, row))}
    spans = _whole_words(base, spans)
    tiles, places = _commonest({at: _cut(rows[at], span) for at, span in spans.items()})
    ordered = sorted((spans[at], at) for at in places)
    steps = [(a, b, at) for (a, at), (b, then) in pairwise(ordered) if abs(then - at) == 1]
    if len(places) < 3 or not steps or any(a[1] > b[0] for a, b, _ in steps):
        return None
    separator = _separator([base[a[1] : b[0]] for a, b, _ in steps])
    if "" in tiles and not separator:
        return None
    frame = base[: ordered[0][0][0]], base[ordered[-1][0][1] :]
    whole = len(places) == LENGTH and not _holds_a_tile(frame, tiles, separator)
    return Legend(tiles, separator, frame if whole else None)


def _only(mark: Mark, place: int) -> Marks:
    return (*ALL_GREY[:place], mark, *ALL_GREY[place + 1 :])


def _changed(base: str, row: Sequence[str]) -> Span | None:
    """The part of the all-grey output that one tile's colour changes."""
    spans = []
    for text in {row[PRESENT], row[CORRECT]} - {base}:
        start = _shared(base, text)
        spans.append((start, len(base) - _shared(base[start:][::-1], text[start:][::-1])))
    return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None


def _shared(one: str, other: str) -> int:
    """The length of their common start."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _whole_words(base: str, spans: dict[int, Span]) -> dict[int, Span]:
    """`absent` and `present` differ only in part, but the legend should show all of each."""
    wide = {at: _widened(base, *span) for at, span in spans.items()}
    return wide if all(a[1] < b[0] for a, b in pairwise(sorted(wide.values()))) else spans


def _widened(base: str, start: int, end: int) -> Span:
    while base[start - 1 : start].isalnum():
        start -= 1
    while base[end : end + 1].isalnum():
        end += 1
    return start, end


def _cut(row: Sequence[str], span: Span) -> tuple[str, ...]:
    after = len(row[ABSENT]) - span[1]
    return tuple(text[span[0] : len(text) - after] for text in row)


def _commonest(tiles: Mapping[int, tuple[str, ...]]) -> tuple[tuple[str, ...], list[int]]:
    """A tile's text may hold the number of its place, counted from 0 or from 1."""
    best: tuple[tuple[str, ...], list[int]] = (), []
    numbered = (
        {
            at: tuple(t.replace(str(at + first), NUMBER) for t in texts)
            for at, texts in tiles.items()
        }
        for first in (0, 1)
    )
    for reading in (tiles, *numbered):
        for texts, count in Counter(reading.values()).most_common(1):
            if count > max(len(best[1]), 3 if reading is not tiles else 0):
                best = texts, [at for at in reading if reading[at] == texts]
    return best


def _separator(gaps: Sequence[str]) -> str:
    return gaps[0] if len(set(gaps)) == 1 else re.sub(r"\d", NUMBER, gaps[0])


def _holds_a_tile(frame: tuple[str, str], tiles: Sequence[str], separator: str) -> bool:
    """A sixth mark that never changes is a mistake, and no part of the frame."""
    before, after = frame
    return any(
        re.search(rf"(?<!\w){pattern(tile + separator)}\Z", before)
        or re.match(rf"{pattern(separator + tile)}(?!\w)", after)
        for tile in tiles
        if tile.strip()
    )
