"""Puzzle tokens: a word, scrambled against a glance and checked against damage. Not a cipher."""

import re
from base64 import b32decode, b32encode
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from wordle.errors import PuzzleError
from wordle.message import Message
from wordle.rule.language import ENGLISH, Language, Word
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS
from wordle.words.stored_words import stored_words

_LISTED, _UNLISTED = "L", "U"
_MAX_TEXT = 20_000
_TOKEN = re.compile(r"[a-z0-9]{12,}")


class Challenge(NamedTuple):
    """Someone's own word, for a friend to guess."""

    answer: str
    # Whether guesses must be listed words. The token holds this, so that a later edit of the
    # lists cannot change what an old link accepts.
    listed: bool

    @classmethod
    def on(cls, word: Word, *, listed: bool) -> Challenge:
        """The plain rules fold its case and keep its accents, which the game shows at its end."""
        return cls(ENGLISH.key(word), listed)

    @property
    def token(self) -> str:
        plain = ((_LISTED if self.listed else _UNLISTED) + self.answer).encode()
        check = crc32(plain).to_bytes(4)
        return b32encode(check + _scrambled(plain, check)).decode().rstrip("=").lower()


def challenge_word(text: str, language: Language = ENGLISH) -> Word:
    """The word, if it can be a puzzle's answer."""
    word = language.word(text)
    if not MIN_LETTERS <= word.length <= MAX_LETTERS:
        raise PuzzleError(
            Message(
                "A puzzle needs {fewest} to {most} letters, and that has {length}.",
                fewest=MIN_LETTERS,
                most=MAX_LETTERS,
                length=word.length,
            )
        )
    return word


def read_challenge(text: str) -> Challenge:
    """From a token, or from a link or message that holds one."""
    # Whatever surrounds the token, its checksum picks it out.
    for token in _TOKEN.findall(text[:_MAX_TEXT].lower()):
        with suppress(ValueError):
            data = b32decode(token + "=" * (-len(token) % 8), casefold=True)
            plain = _scrambled(data[4:], data[:4]).decode()
            challenge = Challenge(plain[1:], plain[:1] == _LISTED)
            if challenge.token == token and stored_words([challenge.answer], ENGLISH):
                return challenge
    raise PuzzleError(
        Message("This puzzle’s link or code is cut off or damaged. Ask for it again.")
    )


def _scrambled(data: bytes, key: bytes) -> bytes:
    """Scrambling twice gives the data back."""
    return bytes(byte ^ crc32(key + at.to_bytes(2)) & 0xFF for at, byte in enumerate(data))
