"""Chooses several words so that the same seed gives the same ones, in any version of Python."""

from collections.abc import Collection
from zlib import crc32

from wordle.errors import PuzzleError
from wordle.message import Message


def shuffled(words: Collection[str], seed: str) -> list[str]:
    # One checksum would keep similar words in step, so its digits are summed again.
    def place(word: str) -> int:
        return crc32(b"%d" % crc32(f"{seed} {word}".encode()))

    return sorted(sorted(words), key=place)


def dealt(words: Collection[str], seed: str, count: int) -> list[str]:
    if len(words) < count:
        raise PuzzleError(
            Message("This list has too few words of one length for {count} boards.", count=count)
        )
    return shuffled(words, seed)[:count]
