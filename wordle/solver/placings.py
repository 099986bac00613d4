"""Where each letter stands in each of many answers.

A *placing* is the set of places that a letter has in one answer. `spread` asks once for the value
of each placing, and writes it into the lane of every answer that has that placing. E stands first
in EAT, last in TOE, and nowhere in CAT:

>>> from wordle.solver.work import finish
>>> placings = finish(read_placings(["eat", "cat", "toe"], 3))
>>> placings.spread("e", {0b001: 7, 0b100: 9}.get, lanes := array("B", [0, 0, 0]))
>>> list(lanes)
[7, 0, 9]
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import batched, chain

from wordle.rule.language import Tile, Tiles
from wordle.solver.terms import Places, letter_places
from wordle.solver.work import WORDS_BETWEEN_PAUSES, Work

_BITS_IN_A_BYTE, _BYTE_VALUES = 8, 256


class PlacingsAsBytes:
    """For short words in a small alphabet, where a tile fits in a byte and so does a placing.

    `bytes.translate` then handles every answer in one call.
    """

    def __init__(self, length: int, alphabet: Collection[Tile]) -> None:
        self.steps = 0
        self._length, self._codes = length, {tile: code for code, tile in enumerate(alphabet)}
        self._tiles = bytearray()  # The code of each tile of each answer.
        self._by_answer: dict[Tile, bytes] = {}
        self._distinct: dict[Tile, set[Places]] = {}

    def extend(self, answers: Sequence[Tiles]) -> None:
        self._tiles.extend(map(self._codes.__getitem__, chain.from_iterable(answers)))

    def spread(self, letter: Tile, value_of: Callable[[Places], int], lanes: array[int]) -> None:
        if letter not in self._distinct:
            self._by_answer[letter] = self._find(letter)
            self._distinct[letter] = set(self._by_answer[letter].replace(b"\0", b""))
        table = array(lanes.typecode, [0]) * _BYTE_VALUES
        for placing in self._distinct[letter]:
            table[placing] = value_of(placing)
        # A value may take two bytes, and each of those is translated in turn.
        table_bytes, lane_bytes, width = bytes(table), memoryview(lanes).cast("B"), lanes.itemsize
        for byte in range(width):
            lane_bytes[byte::width] = self._by_answer[letter].translate(table_bytes[byte::width])
        self.steps += len(lane_bytes) // 30

    def _find(self, letter: Tile) -> bytes:
        """The letter's placing in each answer."""
        is_letter, packed = bytearray(_BYTE_VALUES), 0
        if letter in self._codes:
            is_letter[self._codes[letter]] = 1
        for place in range(self._length):
            column = self._tiles[place :: self._length]
            packed |= int.from_bytes(column.translate(is_letter)) << place
        return packed.to_bytes(len(self._tiles) // self._length)


class PlacingsAsLists:
    """For any words. Its work for a letter grows only with the answers that hold that letter."""

    def __init__(self) -> None:
        self.steps = self._count = 0
        # For each letter: the numbers of the answers that hold it, and its placing in each of them.
        self._holders: defaultdict[Tile, list[int]] = defaultdict(list)
        self._placings: defaultdict[Tile, array[int]] = defaultdict(lambda: array("H"))
        self._sorted: dict[Tile, dict[Places, list[int]]] = {}

    def extend(self, answers: Sequence[Tiles]) -> None:
        for number, answer in enumerate(answers, self._count):
            for letter, placing in letter_places(answer).items():
                self._holders[letter].append(number)
                self._placings[letter].append(placing)
        self._count += len(answers)

    def spread(self, letter: Tile, value_of: Callable[[Places], int], lanes: array[int]) -> None:
        # Sorting every letter's holders in advance would take much memory in a large alphabet.
        if letter not in self._sorted:
            by_placing = self._sorted[letter] = defaultdict(list)
            for holder, placing in zip(self._holders[letter], self._placings[letter], strict=True):
                by_placing[placing].append(holder)
        for placing, holders in self._sorted[letter].items():
            value = value_of(placing)
            for holder in holders:
                lanes[holder] = value
        self.steps += 2 * len(self._holders[letter])


type Placings = PlacingsAsBytes | PlacingsAsLists


def read_placings(answers: Sequence[Tiles], length: int) -> Work[Placings]:
    alphabet: set[Tile] = set()
    batches = list(batched(answers, WORDS_BETWEEN_PAUSES, strict=False))
    for batch in batches:
        yield 0
        alphabet.update(*batch)
    fits_in_bytes = length <= _BITS_IN_A_BYTE and len(alphabet) <= _BYTE_VALUES
    placings = PlacingsAsBytes(length, alphabet) if fits_in_bytes else PlacingsAsLists()
    for done, batch in enumerate(batches):
        yield done / len(batches)
        placings.extend(batch)
    return placings
