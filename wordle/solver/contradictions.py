"""Finds colours that no answer could give, listed or not, and names the letter and rows at fault.

A row says three things about each of its letters: the places where it is, the places where it is
not, and how many copies the answer has. CRANE coloured 00000 says that there is no C, and CABLE
coloured 20000 says that there is one, so those two rows contradict each other about C.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from wordle.message import Message, all_of
from wordle.rule.language import Tile
from wordle.rule.rules import demands
from wordle.rule.scoring import ABSENT, CORRECT, Row
from wordle.solver.terms import impossible_letter


def contradiction(rows: Sequence[Row]) -> Message | None:
    """Explains why no answer could colour the rows as they are. It names as few rows as it can."""
    for number, row in enumerate(rows, 1):
        if tile := impossible_letter(row):
            return _impossible_row(number, row, tile)
    numbered = list(enumerate(rows, 1))
    if len(rows) < 2 or not any(_Facts(numbered).clashes()):
        return None
    fewest_first = (c for size in range(2, len(rows) + 1) for c in combinations(numbered, size))
    return next(clash for chosen in fewest_first for clash in _Facts(chosen).clashes())


def _impossible_row(number: int, row: Row, tile: Tile) -> Message:
    return Message(
        "Row {number} ({guess}) is impossible: no answer could colour {letter} that way. "
        "A yellow needs another place to go, and repeats turn yellow from the left.",
        number=number,
        guess=row.guess.capitals,
        letter=row.guess.letters[row.guess.tiles.index(tile)],
    )


class _Facts:
    """All that some numbered rows say about the answer."""

    def __init__(self, numbered: Sequence[tuple[int, Row]]) -> None:
        self._numbered, self._length = numbered, numbered[0][1].guess.length
        self._letters: dict[Tile, str] = {}  # How each tile is shown.
        self._is_at: defaultdict[Tile, set[int]] = defaultdict(set)
        self._is_not_at: defaultdict[Tile, set[int]] = defaultdict(set)
        self._fewest: Counter[Tile] = Counter()
        self._most: dict[Tile, int] = {}
        for _, row in numbered:
            self._learn(row)

    def _learn(self, row: Row) -> None:
        copies = demands(row.guess.tiles, row.marks).copies
        self._fewest |= copies
        self._letters.update(zip(row.guess.tiles, row.guess.letters, strict=True))
        for place, (tile, mark) in enumerate(zip(row.guess.tiles, row.marks, strict=True)):
            (self._is_at if mark is CORRECT else self._is_not_at)[tile].add(place)
            if mark is ABSENT:  # A grey means that the row's other copies are all there are.
                self._most[tile] = min(copies[tile], self._most.get(tile, self._length))

    def clashes(self) -> Iterator[Message]:
        """The plainest kinds come first, and each check relies on those before it."""
        yield from self._clashing_counts()
        yield from self._clashing_places()
        yield from self._letters_without_room()

    def _clashing_counts(self) -> Iterator[Message]:
        for tile, most in self._most.items():
            if max(self._fewest[tile], len(self._is_at[tile])) > most:
                about = self._about(tile)
                if most:
                    yield Message(
                        "The colours in {rows} disagree about how many {letter}s the answer has.",
                        **about,
                    )
                else:
                    yield Message(
                        "The colours in {rows} disagree about whether the answer has {letter}.",
                        **about,
                    )

    def _clashing_places(self) -> Iterator[Message]:
        greens: dict[int, Tile] = {}
        for tile, places in self._is_at.items():
            for place in sorted(places):
                if place in self._is_not_at[tile]:
                    yield Message(
                        "The colours in {rows} disagree about {letter} in place {place}.",
                        place=place + 1,
                        **self._about(tile),
                    )
                if greens.setdefault(place, tile) != tile:
                    yield Message(
                        "The colours in {rows} put both {other} and {letter} in place {place}.",
                        other=self._letters[greens[place]],
                        place=place + 1,
                        **self._about(tile),
                    )

    def _letters_without_room(self) -> Iterator[Message]:
        """Every yellow that no green accounts for needs a place of its own."""
        free = set(range(self._length)).difference(*self._is_at.values())
        choices = {tile: free - self._is_not_at[tile] for tile in self._fewest}
        taken: dict[int, Tile] = {}
        for tile, copies in self._fewest.items():
            for _ in range(copies - len(self._is_at[tile])):
                if not _find_place(tile, choices, taken, set()):
                    yield Message(
                        "The colours in {rows} leave no place for {letter}.", **self._about(tile)
                    )

    def _about(self, tile: Tile) -> dict[str, object]:
        names = [
            Message("row {number} ({guess})", number=number, guess=row.guess.capitals)
            for number, row in self._numbered
        ]
        return {"rows": all_of(names), "letter": self._letters[tile]}


def _find_place(
    tile: Tile, choices: dict[Tile, set[int]], taken: dict[int, Tile], tried: set[int]
) -> bool:
    """Adds `tile` to `taken` if it can, moving earlier tiles to their other choices as needed."""
    for place in choices[tile]:
        if place not in tried:
            tried.add(place)
            if place not in taken or _find_place(taken[place], choices, taken, tried):
                taken[place] = tile
                return True
    return False
