"""Ways to tell the reader something: a toast, a spoken line, a dialog, the clipboard."""

from typing import ClassVar, Self, cast

from pyodide.ffi import JsException
from pyscript import document, window

from wordle.web.dom import Element, Event, element, host, listen, route_actions
from wordle.web.palette import in_palette
from wordle.web.tasks import Latest

_toast_timer = Latest()
_dialogs: dict[type, "Dialog"] = {}


def toast(text: str, seconds: float = 2.5) -> None:
    target = document.getElementById("toast")
    # A modal covers all that is outside it.
    if modals := list(document.querySelectorAll("dialog[open]")):
        modals[-1].append(target)
    target.textContent = text
    _toast_timer.after(seconds, lambda: target.replaceChildren())


def speak(text: str) -> None:
    """For screen readers only."""
    document.getElementById("speech").textContent = in_palette(text)


class Dialog:
    """A modal from static/views/NAME-dialog.html. It is in the document only while it is open."""

    name: ClassVar[str]

    @classmethod
    def shared(cls) -> Self:
        """The one instance, made when it is first wanted."""
        if cls not in _dialogs:
            _dialogs[cls] = cls()
        return cast(Self, _dialogs[cls])

    @staticmethod
    def close_all() -> None:
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()

    def __init__(self) -> None:
        self.root: Element = host.stamp(f"{self.name}-dialog")
        self.root.setAttribute("closedby", "any")
        self.find("h2").after(
            element("button", "icon close", "×", aria_label="Close", data_action="close")
        )
        route_actions(self.root, self)
        listen(self.root, "close", self._closed)

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def open(self) -> None:
        if not self.root.open:
            document.body.append(self.root)
            self.root.showModal()

    def choose_tab(self, value: str) -> None:
        for tab in self.root.querySelectorAll(".games button"):
            tab.ariaCurrent = "true" if tab.dataset.value == value else None

    def closed(self) -> None:
        """For a dialog that holds something costly or secret."""

    def on_close(self) -> None:
        self.root.close()

    def _closed(self, _: Event) -> None:
        # The event comes late, by when the dialog may be open again.
        if not self.root.open:
            if carried := self.find("#toast"):
                document.querySelector("main").append(carried)
            self.root.remove()
            self.closed()


class CopyByHand(Dialog):
    name = "copy"

    def show(self, text: str) -> None:
        self.open()
        self.find("textarea").value = text
        self.find("textarea").focus()
        self.find("textarea").select()


async def copy(text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):  # No HTTPS, or a frame without the right to copy.
        CopyByHand.shared().show(text)
    else:
        toast("Copied")


async def share(text: str) -> None:
    """By the share sheet on a phone, and otherwise by the clipboard."""
    if not (hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches):
        await copy(text)
        return
    try:
        await window.navigator.share(text=text)
    except JsException as error:
        if error.name != "AbortError":  # That one is the reader closing the sheet.
            CopyByHand.shared().show(text)
