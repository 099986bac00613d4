"""Check: a reader's colouring function, and the verdict on it."""

from collections.abc import Awaitable, Callable
from functools import partial

from wordle.app.address import Address
from wordle.app.controller import Note, ViewController
from wordle.app.drafts import Drafts
from wordle.app.site import Site
from wordle.app.starters import STARTERS
from wordle.checker.verdict import Verdict
from wordle.checker.wording import headline
from wordle.message import Message

# Checks a file's text, or one named function in it, somewhere that it can do no harm.
type Runner = Callable[[str, str | None], Awaitable[Verdict]]


class CheckController(ViewController):
    """Only `on_check` and `on_choose` run code. An address or a starter just shows it."""

    def __init__(self, site: Site, run: Runner) -> None:
        super().__init__("check")
        self._store, self._drafts, self._run = site.store, Drafts(site.store), run
        self.code = ""
        self.other_draft: str | None = None  # What Restore would show.
        self.verdict: Verdict | None = None
        self._checked = ""  # The code that the verdict is about.

    @property
    def is_outdated(self) -> bool:
        return self.verdict is not None and self.code != self._checked

    async def open(self, address: Address) -> None:
        self._show(address.get("code") if address.has("code") else self._drafts.latest)
        if self.code and not address.private and self.code != self._drafts.latest:
            self.set_note(Note(Message("Nothing runs until you press Check.")))

    def on_code(self, text: str) -> None:
        self._drafts.edit(self.code, text)
        self.code, self.other_draft = text, self._drafts.other_than(text)
        # Where storage fails, the history entry still carries the draft over a reload.
        self.set_address(Address("check", private=[("code", text)] if self._store.failing else ()))
        if not self.job:
            self._say_if_outdated()

    def on_starter(self, name: str) -> None:
        self._show(STARTERS[name])
        self.set_address(Address("check", private=[("code", self.code)]))

    def on_restore(self) -> None:
        if self.other_draft:
            self._show(self.other_draft)
            self.set_address(Address("check", private=[("code", self.code)]))

    def on_check(self) -> None:
        self.on_choose(None)

    def on_choose(self, function: str | None) -> None:
        """Checks one of the functions in a file of several."""
        self.verdict = self.speech = self.job = None
        if not self.code.strip():
            self.set_note(Note.problem(Message("Paste your function first, or try a starter.")))
            return
        self._checked = self.code
        self.set_note(Note(Message("Checking…")))
        self.begin(partial(self._judge, self.code, function))

    def on_stop(self) -> None:
        if self.job:
            self.job = None
            self._conclude(Verdict.stopped())

    async def _judge(self, code: str, function: str | None) -> None:
        self._conclude(await self._run(code, function))

    def _conclude(self, verdict: Verdict) -> None:
        self.verdict, self.speech = verdict, headline(verdict)
        self._say_if_outdated()

    def _say_if_outdated(self) -> None:
        changed = Message("The code has changed. Press Check again.")
        self.set_note(Note(changed if self.is_outdated else None))

    def _show(self, code: str) -> None:
        # A text area and the editor both give every line ending back as "\n".
        self.code = code.replace("\r\n", "\n").replace("\r", "\n")
        self.other_draft = self._drafts.other_than(self.code)
        self.verdict = self.speech = self.job = None
        self.set_note(Note())
