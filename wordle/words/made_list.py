"""A teacher's list, and the token that carries it in a link. docs/formats.md has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from wordle.errors import PuzzleError
from wordle.message import Message

FORMAT = 1
MOST_WORDS, LONGEST_CLUE, LONGEST_TITLE = 1000, 200, 80
# The most words with the longest clues, at three bytes for each character, come to less than this.
MOST_BYTES = 1_000_000
_ID = re.compile("[a-z0-9]{1,20}")
_TOKEN = re.compile("[A-Za-z0-9_-]*")
TOO_LONG = Message("That list is too long: the limit is {most:,} words.", most=MOST_WORDS)


class Order(StrEnum):
    GIVEN = "given"
    SHUFFLED = "shuffled"
    DAILY = "daily"


class Entry(NamedTuple):
    word: str
    clue: str = ""


class MadeList(NamedTuple):
    id: str  # It stays the same through edits, so that pupils keep their progress.
    entries: tuple[Entry, ...]
    title: str = ""
    order: Order = Order.GIVEN
    start: date | None = None  # The first word's day, if there is one word a day.
    real_words: bool = False  # Whether guesses must be in the language's list.
    helps: bool = True  # Whether pupils get hints and Solve.

    @property
    def token(self) -> str:
        start = self.start and self.start.isoformat()
        entries = [entry if entry.clue else [entry.word] for entry in self.entries]
        fields = [FORMAT, self.id, self.title, self.order, start, self.real_words, self.helps]
        text = json.dumps([*fields, entries], ensure_ascii=False, separators=(",", ":"))
        if (
            len(self.entries) > MOST_WORDS
            or len(data := text.encode(errors="replace")) > MOST_BYTES
        ):
            raise PuzzleError(TOO_LONG)
        return urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def read_made_list(text: str) -> MadeList:
    """From a token. A full stop or a bracket that a message has left after it does no harm."""
    token = _TOKEN.findall(text[: 2 * MOST_BYTES])[0]
    with suppress(zlib.error, UnicodeError, json.JSONDecodeError, RecursionError):
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(_decoded(token), MOST_BYTES)
        if unpacker.unconsumed_tail:
            raise PuzzleError(TOO_LONG)
        # The stream ends in a checksum, so a cut or a changed letter is noticed.
        if unpacker.eof and (made := _made_list(json.loads(data))):
            return made
    raise PuzzleError(Message("This list’s link is cut off or damaged. Ask for it again."))


def _decoded(token: str) -> bytes:
    whole = token[:-1] if len(token) % 4 == 1 else token  # One letter over holds no byte.
    return urlsafe_b64decode(whole + "==")


def _made_list(fields: Any) -> MadeList | None:
    match fields:
        case [int(version), *_] if version > FORMAT:
            raise PuzzleError(Message("This list is from a newer version of this page."))
        case [_, str(id_), str(title), str(order), start, bool(real), bool(helps), list(pairs)]:
            if len(pairs) > MOST_WORDS:
                raise PuzzleError(TOO_LONG)
            with suppress(ValueError, TypeError):
                day = date.fromisoformat(start) if order == Order.DAILY else None
                entries = tuple(map(_entry, pairs))
                if entries and _ID.fullmatch(id_) and len(title) <= LONGEST_TITLE:
                    return MadeList(id_, entries, title, Order(order), day, real, helps)
    return None


def _entry(pair: Any) -> Entry:
    match pair:
        case [str(word)]:
            return Entry(word)
        case [str(word), str(clue)] if len(clue) <= LONGEST_CLUE:
            return Entry(word, clue)
    raise ValueError
