"""What every controller has. A command calls an `on_…` method, and the view draws the state."""

from collections.abc import Awaitable, Callable
from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from wordle.app.address import Address
from wordle.message import Message
from wordle.rule.language import Word
from wordle.rule.scoring import Row

type Cell = tuple[int, int]  # A row, and a place in it.
type Job = Callable[[], Awaitable[None]]


class Command(NamedTuple):
    """Something that the user did. `Command("key", "a")` calls `on_key("a")`."""

    action: str
    values: tuple[object, ...] = ()


class Tone(StrEnum):
    PLAIN = ""
    REASON = "reason"
    PROBLEM = "problem"


class Link(NamedTuple):
    label: Message
    address: Address


class Note(NamedTuple):
    """The line beside the board."""

    message: Message | None = None
    tone: Tone = Tone.PLAIN
    important: bool = False  # A pointer that only passes over a tile does not replace it.
    link: Link | None = None

    @classmethod
    def problem(cls, message: Message) -> Note:
        return cls(message, Tone.PROBLEM, important=True)


class Controller:
    """The state of a view or a dialog.

    Slow work is a `job`. Whoever shows the controller runs it, and drops it if it is replaced.
    """

    def __init__(self) -> None:
        self.job: Job | None = None

    def begin(self, job: Job) -> None:
        self.job = partial(job)  # A new object, so that a restart can be told from the last run.

    async def finish_job(self) -> None:
        if job := self.job:
            await job()
            if self.job is job:
                self.job = None


class History(Enum):
    """How the browser's history should take in a controller's address."""

    REPLACE = auto()
    PUSH = auto()


class ViewController(Controller):
    """A controller with an address, and a board whose tiles can say why they have their colours."""

    def __init__(self, view: str) -> None:
        super().__init__()
        self.address = Address(view)
        self.history_change: History | None = None  # The view clears this once it has recorded it.
        self.destination: Address | None = None  # The view clears this as it goes there.
        self.note = Note()
        self.speech: Message | None = None  # This is for screen readers only.
        self.chosen: Cell | None = None  # The tile that the note explains.

    async def open(self, address: Address) -> None:
        """Takes the state that the address holds."""
        raise NotImplementedError

    async def resume(self) -> None:
        """Goes on where it was, after the user has been to another view."""

    def unaddressed(self) -> list[Command]:
        """The commands that would retype whatever input the address does not hold."""
        return []

    @property
    def known_answer(self) -> Word | None:
        """The answer, if reasons may name it."""
        return None

    def reason(self, row: int, place: int) -> Message | None:
        """Why a tile has its colour."""
        return None

    def row_to_explain(self) -> tuple[int, Row] | None:
        """The row whose reasons are all listed beside the board, and its number."""
        return None

    def on_point(self, row: int, place: int) -> None:
        if not self.note.important:
            self._explain(row, place)

    def on_select(self, row: int, place: int) -> None:
        """A tile was tapped, clicked or reached by keyboard."""
        self._explain(row, place)

    def set_note(self, note: Note) -> None:
        self.note, self.chosen = note, None

    def set_address(self, address: Address, history: History = History.REPLACE) -> None:
        if address != self.address:
            self.address = address
            self.history_change = History.PUSH if self.history_change is History.PUSH else history

    def _explain(self, row: int, place: int) -> None:
        if reason := self.reason(row, place):
            self.note, self.chosen = Note(reason, Tone.REASON), (row, place)
