"""What every dialog has, and the simplest kinds of dialog."""

from collections.abc import Callable
from typing import Any, ClassVar

from wordle.app.controller import Controller
from wordle.message import Message
from wordle.text.markup import escaped
from wordle.web.dom import document, host
from wordle.web.palette import say
from wordle.web.panel import Panel

# The open dialogs, keyed by their `data-dialog` attribute.
open_dialogs: dict[str, Dialog[Any]] = {}


class Dialog[State: Controller](Panel[State]):
    """A modal that opens as it is made, from fresh markup, so nothing is left from before."""

    name: ClassVar[str]

    def __init__(self, controller: State) -> None:
        self._id = f"{self.name}-dialog"
        super().__init__(host.stamp(self._id), controller)
        if earlier := open_dialogs.get(self._id):
            earlier.on_closed()
        open_dialogs[self._id] = self
        self.root.setAttribute("data-dialog", self._id)
        label = escaped(say(Message("Close")))
        self.find("h2").insertAdjacentHTML(
            "afterend",
            f'<button class="icon close" aria-label="{label}" data-action="close">×</button>',
        )
        self.refresh()
        document.body.append(self.root)
        self.root.showModal()

    def mark_tab(self, value: str) -> None:
        if marked := self.root.querySelector(".games [aria-current]"):
            marked.removeAttribute("aria-current")
        self.find(f'.games [data-value="{value}"]').setAttribute("aria-current", "true")

    def on_close(self) -> None:
        self.root.close()
        self.on_closed()

    def on_closed(self) -> None:
        """Escape, the backdrop and a new address all close a dialog without `on_close`."""
        del open_dialogs[self._id]
        self.stop_job()
        # The toast moves into a dialog to be seen, and must outlive it.
        document.querySelector("main").append(*self.root.querySelectorAll("#toast"))
        self.root.remove()


class Confirmation(Dialog[Controller]):
    """Asks before something that cannot be undone."""

    def __init__(self, action: Callable[[], None]) -> None:
        super().__init__(Controller())
        self._action = action

    def on_confirm(self) -> None:
        self.on_close()
        self._action()


class Licences(Dialog[Controller]):
    name = "licences"

    def __init__(self, text: str) -> None:
        super().__init__(Controller())
        self.write("pre", text)


class CopyByHand(Dialog[Controller]):
    name = "copy"

    def __init__(self, text: str) -> None:
        super().__init__(Controller())
        self.find("textarea").value = text
        self.find("textarea").focus()
        self.find("textarea").select()
