"""The word packs that come with the package: a folder under `packs/` for each language."""

from functools import cache
from pathlib import Path

from wordle.rule.language import ENGLISH, Language
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule

PACKS = Path(__file__).parent / "packs"


class Pack:
    """One language's files: a list for each length, the daily words, and their notice."""

    def __init__(self, language: Language) -> None:
        self.language, self.folder = language, PACKS / language.code
        self.lexicon = cache(self._read_lexicon)
        self.schedule = cache(self._read_schedule)

    @property
    def lengths(self) -> list[int]:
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


def english(length: int) -> Lexicon:
    return pack_for(ENGLISH).lexicon(length)
