"""The word packs that come with the package: a folder under `packs/` for each language."""

from functools import cache, cached_property
from pathlib import Path

from wordle.errors import OptionError
from wordle.message import Message, one_of
from wordle.rule.language import ENGLISH, Language
from wordle.rule.languages import language_named
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule

PACKS = Path(__file__).parent / "packs"


class Pack:
    """One language's files: a list for each length, the daily words, and their notice."""

    def __init__(self, language: Language) -> None:
        self.language, self.folder = language, PACKS / language.code
        self.lexicon = cache(self._read_lexicon)
        self.schedule = cache(self._read_schedule)

    @cached_property
    def lengths(self) -> list[int]:
        """It is empty for a language that has no words."""
        return sorted(int(path.stem) for path in self.folder.glob("[0-9]*.txt"))

    def list_text(self, length: int) -> str:
        """It is empty for a length that has no list."""
        return self._text(f"{length}.txt") if length in self.lengths else ""

    def meanings_text(self) -> str:
        """The answers' definitions, for `meaning_in`. It is empty for a pack that has none."""
        return self._text("meanings.txt") if (self.folder / "meanings.txt").exists() else ""

    def notice(self) -> str:
        return self._text("NOTICE.txt")

    def _read_lexicon(self, length: int) -> Lexicon:
        return Lexicon.parse(length, self.list_text(length), self.language)

    def _read_schedule(self) -> Schedule:
        return Schedule.parse(self._text("daily.json"))

    def _text(self, name: str) -> str:
        return (self.folder / name).read_text("utf-8")


@cache
def pack_for(language: Language) -> Pack:
    return Pack(language)


def pack_codes() -> list[str]:
    """The languages that have words, in alphabetical order."""
    return sorted({path.parent.name for path in PACKS.glob("*/[0-9]*.txt")})


def pack_with_words(language: str | Language | None) -> Pack:
    """Raises `OptionError` for a language that has only letter rules."""
    pack = pack_for(language_named(language))
    if not pack.lengths:
        raise OptionError(
            Message(
                "There is no word list for {language}. For words, the language must be {codes}.",
                language=pack.language.name,
                codes=one_of(pack_codes()),
            )
        )
    return pack


def english(length: int) -> Lexicon:
    return pack_for(ENGLISH).lexicon(length)
