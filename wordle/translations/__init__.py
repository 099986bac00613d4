"""The interface's gettext catalogues. Each CODE.mo is compiled from the CODE.po beside it."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from wordle.message import PLAIN_ENGLISH, Wording

FOLDER = Path(__file__).parent


def translated_codes() -> list[str]:
    """The languages that have a catalogue. English needs none."""
    return sorted(path.stem for path in FOLDER.glob("*.mo"))


def compiled_catalogue(code: str) -> bytes:
    return (FOLDER / f"{code}.mo").read_bytes()


@cache
def wording_in(code: str) -> Wording:
    """It is English for a language that has no catalogue."""
    if code not in translated_codes():
        return PLAIN_ENGLISH
    return Wording(GNUTranslations(BytesIO(compiled_catalogue(code))))
