"""Each language's letter rules are a file in this folder, named for its code: `CODE.json`."""

import json
from functools import cache
from pathlib import Path

from wordle.errors import OptionError
from wordle.message import Message, one_of
from wordle.rule.language import ENGLISH, Language

FOLDER = Path(__file__).parent


def codes() -> list[str]:
    """Every language that has letter rules, English included, in alphabetical order."""
    return sorted([ENGLISH.code, *(path.stem for path in FOLDER.glob("*.json"))])


def language_named(code: str | Language | None) -> Language:
    """`pt`, `PT` and `pt-BR` all give the same object. None is English; a `Language` is itself."""
    if isinstance(code, Language):
        return code
    if code is None:
        return ENGLISH
    return _read(str(code).strip().lower().replace("_", "-").partition("-")[0])


@cache
def _read(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    if code not in codes():
        raise OptionError(Message("The language must be {codes}.", codes=one_of(codes())))
    return Language(code, **json.loads((FOLDER / f"{code}.json").read_bytes()))
