"""Keeps a view's commands in order, so that input has the same result however early it comes."""

from collections import deque
from typing import Any

from wordle.app.address import Address
from wordle.app.controller import Command, History, ViewController

OPEN, RESUME = "open", "resume"


def opening(address: Address) -> Command:
    return Command(OPEN, (address.public, address.private))


class Inbox:
    """Commands wait here while the view's code loads, and while it opens an address."""

    def __init__(self, view: str) -> None:
        self._view = view
        self.waiting: deque[Command] = deque()

    def add(self, command: Command) -> None:
        # An address that nothing was done at need not open, and may be stuck on a download.
        if command.action == OPEN and self.waiting and self.waiting[-1].action == OPEN:
            self.waiting.pop()
        self.waiting.append(command)

    async def deliver(self, controller: ViewController) -> None:
        """An address stays first in line until it is open, so this can be cancelled and rerun."""
        while self.waiting:
            command = self.waiting[0]
            if command.action not in (OPEN, RESUME):
                obey(self.waiting.popleft(), controller)
                self._follow(controller)
                continue
            if command.action == OPEN:
                await self._open(controller, self._address(*command.values))
            else:
                await controller.resume()
            self.waiting.popleft()

    def _follow(self, controller: ViewController) -> None:
        """What was typed after a command that leads to another game is meant for that game."""
        if self.waiting and (destination := controller.destination):
            self.waiting.appendleft(opening(destination))

    async def _open(self, controller: ViewController, address: Address) -> None:
        # The browser knows nothing yet of a destination that was followed here.
        controller.unrecorded = History.PUSH if controller.destination else None
        controller.address, controller.job = address, None
        await controller.open(address)
        controller.destination = None

    def _address(self, *parts: Any) -> Address:
        public, private = ([(name, value) for name, value in pairs] for pairs in parts)
        return Address(self._view, public, private)


def obey(command: Command, *owners: object) -> object:
    """Calls the first owner's method for the command, and returns its result."""
    for owner in owners:
        if handler := getattr(owner, f"on_{command.action}", None):
            return handler(*command.values)
    return None
