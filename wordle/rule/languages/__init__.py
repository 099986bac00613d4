"""Each language's letter rules are a file in this folder, named for its code: `CODE.json`."""

import json
from functools import cache
from pathlib import Path

from wordle.errors import OptionError
from wordle.message import Message, one_of
from wordle.rule.language import ENGLISH, Language

FOLDER = Path(__file__).parent


@cache
def language_named(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    files = {path.stem: path for path in FOLDER.glob("*.json")}
    if code not in files:
        codes = one_of(sorted([ENGLISH.code, *files]))
        raise OptionError(Message("The language must be {codes}.", codes=codes))
    return Language(code, **json.loads(files[code].read_bytes()))
