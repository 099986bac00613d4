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
        # If the user left an address without typing, skip it: it may be waiting for a download.
        if command.action == OPEN and self.waiting and self.waiting[-1].action == OPEN:
            self.waiting.pop()
        self.waiting.append(command)

    def unfinished(self, controller: ViewController | None) -> list[Command]:
        """The commands that would bring a reloaded page's view to where this one is."""
        if not controller or (self.waiting and self.waiting[0].action == OPEN):
            return list(self.waiting)
        return [opening(controller.address), *controller.unaddressed(), *self.waiting]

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
        # If a waiting command led here, the browser still needs a history entry for it.
        controller.history_change = History.PUSH if controller.destination else None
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
