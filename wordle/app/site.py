"""What a controller is given: one site's words and saves, a clock, randomness and time to think."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from datetime import date
from typing import NamedTuple

from wordle.app.edition import Edition
from wordle.errors import PuzzleError
from wordle.message import Message
from wordle.rule.language import Language
from wordle.saves.store import MemoryStorage, Storage, Store
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule

type Progress = Callable[[float], object]


class Moment(NamedTuple):
    day: date  # This is by the player's own calendar.
    milliseconds: int  # These count from 1970.


class Site(ABC):
    """The page, the command line and the tests each have one of these."""

    def __init__(self, edition: Edition, language: Language, storage: Storage | None) -> None:
        self.edition, self.language = edition, language
        self.store = Store(storage or MemoryStorage(), edition.id)
        self._lexicons: dict[int, Lexicon] = {}
        self._schedule: Schedule | None = None

    async def lexicon(self, length: int) -> Lexicon:
        """It is empty for a length that the site has no list of."""
        if length not in self._lexicons:
            text = await self.list_text(length) if self.edition.has_list(length) else ""
            self._lexicons[length] = Lexicon.parse(length, text, self.language)
        return self._lexicons[length]

    def require_words(self) -> None:
        if not self.edition.lengths:
            raise PuzzleError(
                Message(
                    "There are no words in {language} here. Compare and challenges still work.",
                    language=self.language.name,
                )
            )

    async def schedule(self) -> Schedule:
        self._schedule = self._schedule or Schedule.parse(await self.schedule_text())
        return self._schedule

    @property
    def public_address(self) -> str:
        """Where others can reach the site. It is empty if they cannot."""
        return self.edition.url

    async def load(self, bundle: str) -> None:  # noqa: B027
        """Makes the imports that follow this call possible. Only the page has anything to do."""

    async def confirm_release(self) -> None:  # noqa: B027
        """Waits until the site's words are known to be the host's latest, if there is a host."""

    def keep_storage(self) -> None:  # noqa: B027
        """Asks that the saves be kept for good, where they could otherwise be cleared."""

    @abstractmethod
    async def letter_rules(self, code: str) -> Language:
        """Those of any language that the site has."""

    @abstractmethod
    async def list_text(self, length: int) -> str: ...

    @abstractmethod
    async def schedule_text(self) -> str: ...

    @abstractmethod
    async def meanings_text(self) -> str: ...

    @abstractmethod
    async def think[Result](self, work: Generator[float, None, Result]) -> Result:
        """Runs the solver's work, which yields its progress, and returns its result."""

    @abstractmethod
    def now(self) -> Moment: ...

    @abstractmethod
    def random(self) -> float:
        """A number from 0 up to 1."""
