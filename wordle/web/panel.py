"""What views and dialogs share: a controller, some markup, and cheap ways to keep them alike."""

import json

from wordle.app.controller import Controller, Job
from wordle.message import Message
from wordle.web.dom import host
from wordle.web.palette import palette, say
from wordle.web.protocols import Element
from wordle.web.tasks import Latest


class Panel[State: Controller]:
    """Draws a controller after every command.

    A call into the browser is slow, so the panel remembers what it drew and sends only changes.
    """

    def __init__(self, root: Element, controller: State) -> None:
        self.root, self.controller = root, controller
        self._parts: dict[str, Element] = {"": root}
        self._drawn: dict[object, object] = {}
        self._wording = palette.wording
        self._job: Job | None = None
        self._running = Latest()

    def draw(self) -> None:
        """Makes the markup show the controller's state."""

    def refresh(self) -> None:
        if self._wording is not palette.wording:
            self._wording = palette.wording
            self.forget()
        if self.controller.job is not self._job:
            self.stop_job()
            self._job = self.controller.job
            if self._job:
                self._running.run(self._work())
        self.draw()

    def stop_job(self) -> None:
        """The next refresh starts the job again, if the controller still has it."""
        self._running.cancel()
        self._job = None

    def forget(self) -> None:
        """Has everything drawn again."""
        self._drawn.clear()

    def changed(self, name: object, value: object) -> bool:
        """Whether `value` differs from the last one that was drawn under this name."""
        if name in self._drawn and self._drawn[name] == value:
            return False
        self._drawn[name] = value
        return True

    def find(self, selector: str) -> Element:
        """A lasting part of the markup. The empty selector gives the root."""
        if selector not in self._parts:
            self._parts[selector] = self.root.querySelector(selector)
        return self._parts[selector]

    def write(self, selector: str, text: Message | str | None) -> None:
        if self.changed((selector, "text"), text):
            self.find(selector).textContent = say(text)

    def set(self, selector: str, attribute: str, value: str | bool | None) -> None:
        """True gives an empty attribute, and False or None removes it."""
        if not self.changed((selector, attribute), value):
            return
        if value is None or value is False:
            self.find(selector).removeAttribute(attribute)
        else:
            self.find(selector).setAttribute(attribute, "" if value is True else value)

    def show(self, selector: str, shown: object) -> None:
        self.set(selector, "hidden", not shown)

    def fill(self, **values: object) -> None:
        """Sets fields by their `data-field` names."""
        host.showValues(self.root, json.dumps(values))

    async def _work(self) -> None:
        await self.controller.finish_job()
        self._job = None
        self.refresh()
