"""The English lists that come with the package."""

from functools import cache
from pathlib import Path

from wordle.words.lexicon import Lexicon

FOLDER = Path(__file__).parent / "english"
LENGTHS = range(4, 9)


def list_text(length: int) -> str:
    return (FOLDER / f"{length}.txt").read_text("utf-8")


@cache
def english(length: int) -> Lexicon:
    """Empty for a length that has no list."""
    return Lexicon.parse(length, list_text(length) if length in LENGTHS else "")
