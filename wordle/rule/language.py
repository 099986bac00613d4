"""How text becomes a word. It happens once, where the text comes in, by a language's rules."""

import re
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any
from unicodedata import bidirectional, category, normalize

from wordle.errors import WordError
from wordle.message import Message
from wordle.rule.clusters import LINKERS, NON_JOINER, attaches, clusters

Tile = str  # A letter as the rule compares it, with case and other spelling differences removed.
type Tiles = Sequence[Tile]  # It is a plain string whenever each tile is one code point.

MAX_TILES = 100
# No letter or emoji needs 32 code points, so longer text is refused unread.
MAX_CHARACTERS = 32 * MAX_TILES

# Errors name a word by its role and never quote it, because it may be a secret.
THE_WORD, THE_ANSWER, THE_GUESS = Message("The word"), Message("The answer"), Message("The guess")

# Soft hyphens, zero-width spaces and direction marks ride along with pasted text.
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
)
# These choose a letter's shape and leave it the same letter. After a linker, though, a
# non-joiner is what keeps two tiles apart.
_SHAPE_ONLY = f"[\ufe00-\ufe0f\U000e0100-\U000e01ef]|(?<![{LINKERS}]){NON_JOINER}"
# Word processors and national keyboards write these where other keyboards write ' and -.
_TYPED_AS = dict.fromkeys("’‘ʼʻ׳", "'") | dict.fromkeys("\u2010\u2011", "-")


class Word(str):
    """A word in its lower-case spelling, which also knows its tiles.

    ΛΌΓΟΣ becomes the word `λόγος`. Its last tile is `σ`, since σ and ς are one letter, so its
    `key` is `λόγοσ`. Two spellings are the same word when their keys are equal.
    """

    tiles: Tiles
    language: Language

    @property
    def key(self) -> str:
        return self.tiles if isinstance(self.tiles, str) else "".join(self.tiles)

    @property
    def length(self) -> int:
        """The number of tiles, which can be less than `len(word)`."""
        return len(self.tiles)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """What each tile shows: its letter as it was spelled, in capitals."""
        if self.isascii() and not self.language.data["upper"]:
            return tuple(self.upper())
        spelled = self.tiles if self == self.key else self.language.split(self)
        shown = spelled if len(spelled) == self.length else self.tiles
        return tuple(map(self.language.capital, shown))

    @property
    def capitals(self) -> str:
        return "".join(self.letters)

    @cached_property
    def direction(self) -> str:
        """The reading direction, as HTML's `dir` attribute names it."""
        return "ltr" if self.isascii() else direction(self.tiles)


class Language:
    """Which letters count as the same, how they are capitalised, and where their keys are.

    The arguments are the fields of a file in `languages/`, and docs/languages.md explains them.
    """

    def __init__(
        self,
        code: str,
        *,
        name: str = "",
        lower: Mapping[str, str] | None = None,
        upper: Mapping[str, str] | None = None,
        same: Mapping[str, str] | None = None,
        final: Mapping[str, str] | None = None,
        ignored: str = "",
        keyboard: Sequence[str] = (),
    ) -> None:
        self.code, self.name, self.keyboard = code, name or code, tuple(keyboard)
        lower, upper, same, final = (dict(table or {}) for table in (lower, upper, same, final))
        # The page makes its own copy of the language from this.
        self.data: dict[str, Any] = {
            "code": code,
            "name": self.name,
            "lower": lower,
            "upper": upper,
            "same": same,
            "final": final,
            "ignored": ignored,
            "keyboard": list(keyboard),
        }
        ordinary = {form: letter for letter, form in final.items()}
        self._lower, self._upper = str.maketrans(lower), str.maketrans(upper)
        self._final, self._ordinary = str.maketrans(final), str.maketrans(ordinary)
        self._same = str.maketrans(ordinary | same)
        self._ignored = dict.fromkeys(map(ord, ignored), "")
        self._ascii_is_plain = not any(map(str.isascii, [*lower, *same, *final, *ignored]))

    def word(self, text: str, role: Message = THE_WORD) -> Word:
        """Raises `WordError` for text that cannot be laid out as tiles."""
        tiles = self.tiles(text, role)
        if text.isascii() and self._ascii_is_plain and isinstance(tiles, str):
            return self.known_word(tiles, tiles)
        return self.known_word(self._spelling(text), tiles)

    def word_or_blank(self, text: str, role: Message = THE_WORD) -> Word:
        """For a field that is still being typed in, and so may be empty."""
        return self.word(text, role) if str(text).strip() else self.known_word("", "")

    def known_word(self, spelling: str, tiles: Tiles) -> Word:
        """For text that has been read before, such as a line of a word list."""
        word = Word(spelling)
        word.tiles, word.language = tiles, self
        return word

    def tiles(self, text: str, role: Message = THE_WORD) -> Tiles:
        """The tiles alone, for code that will never show the word."""
        if not isinstance(text, str):
            kind = type(text).__name__
            raise WordError(Message("{word} must be text, not {kind}.", word=role, kind=kind))
        if text.isascii() and text.isalnum() and self._ascii_is_plain and len(text) <= MAX_TILES:
            return text.lower()
        if len(text := text.strip()) <= MAX_CHARACTERS:
            key = _checked(self.key(text), role)
            if len(found := self.split(key)) <= MAX_TILES:
                # Words share their tiles, or a long list would take several times the memory.
                return key if len(found) == len(key) else tuple(map(sys.intern, found))
        too_long = Message(
            "{word} is too long: the limit is {limit} letters.", word=role, limit=MAX_TILES
        )
        raise WordError(too_long)

    def key(self, text: str) -> str:
        """The one form that all spellings of the text share. It is not checked to be a word."""
        if text.isascii() and self._ascii_is_plain:
            return text.strip().lower()
        decomposed = normalize("NFD", re.sub(_SHAPE_ONLY, "", self._lower_case(text)))
        folds = {ord(character): _folded(character) for character in set(decomposed)}
        folded = decomposed.translate(folds | self._ignored)
        return normalize("NFC", folded).translate(self._same).strip()

    def split(self, text: str) -> list[str]:
        return list(text) if text.isascii() else clusters(text)

    def capital(self, letter: str) -> str:
        return _capital(letter.translate(self._upper))

    def _spelling(self, text: str) -> str:
        """In lower case, and with a letter's final form at the word's end and nowhere else."""
        spelling = self._lower_case(text)
        if not self._final or len(letters := self.split(spelling)) < 2:
            return spelling
        return "".join(letters[:-1]).translate(self._ordinary) + letters[-1].translate(self._final)

    def _lower_case(self, text: str) -> str:
        composed = normalize("NFC", text.translate(_INVISIBLE).strip())
        return normalize("NFC", composed.translate(self._lower).lower())


# English needs no table, so its rules also serve words in any script when no language is given.
ENGLISH = Language("en", name="English", keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"))


def direction(tiles: Tiles) -> str:
    return "rtl" if any(bidirectional(tile[0]) in ("R", "AL") for tile in tiles) else "ltr"


def _checked(key: str, role: Message) -> str:
    if not key:
        raise WordError(Message("{word} is empty.", word=role))
    if len(key.split()) > 1:
        raise WordError(Message("{word} has a space inside it.", word=role))
    if not key.isprintable() and any(category(character) in ("Cc", "Cs") for character in key):
        raise WordError(Message("{word} has an unprintable character in it.", word=role))
    return key


@lru_cache(4096)
def _folded(character: str) -> str:
    # Plain casefold() would make two tiles of ß, and a letter of the Greek iota subscript.
    folded = _TYPED_AS.get(character) or character.casefold()
    return folded if len(folded) == 1 and not attaches(character) else character


@lru_cache(4096)
def _capital(letter: str) -> str:
    """A character whose capital is two letters stays as it is, so that it fits its tile."""

    def capital(character: str) -> str:
        upper = "ẞ" if character == "ß" else normalize("NFC", character.upper())
        return character if attaches(character) or len(clusters(upper)) > 1 else upper

    return "".join(map(capital, letter))
