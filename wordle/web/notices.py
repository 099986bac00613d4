"""Ways to tell the reader something: a toast, a spoken line, a dialog, the clipboard."""

from pyodide.ffi import JsException
from pyscript import document, window

from wordle.web.dom import Element, Event, element, host, listen, route_actions
from wordle.web.tasks import Latest

_toast_timer = Latest()


def toast(text: str, seconds: float = 2.5) -> None:
    target = document.getElementById("toast")
    target.textContent = text
    _toast_timer.after(seconds, lambda: target.replaceChildren())


def speak(text: str) -> None:
    """For screen readers only."""
    document.getElementById("speech").textContent = text


class Dialog:
    """A modal from static/views/NAME-dialog.html. It is in the document only while it is open."""

    def __init__(self, name: str) -> None:
        self.root: Element = host.stamp(f"{name}-dialog")
        self.root.append(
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

    def on_close(self) -> None:
        self.root.close()

    def _closed(self, _: Event) -> None:
        # The event comes late, by when the dialog may be open again.
        if not self.root.open:
            self.root.remove()


_copy_by_hand = Dialog("copy")


async def copy(text: str) -> bool:
    """Whether it reached the clipboard. If not, it is shown, selected, to copy by hand."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):  # No HTTPS, or a frame without the right to copy.
        _copy_by_hand.open()
        area = _copy_by_hand.find("textarea")
        area.value = text
        area.select()
        return False
    toast("Copied")
    return True
