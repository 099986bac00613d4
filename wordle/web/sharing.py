"""Ways to hand the reader some text: a toast, the clipboard, and a phone's share sheet."""

from pyodide.ffi import JsException
from pyscript import window

from wordle.message import Message
from wordle.web.dialogs.dialog import CopyByHand
from wordle.web.dom import document
from wordle.web.palette import say
from wordle.web.tasks import Latest

_toast = document.querySelector("#toast")
_toast_timer = Latest()


def toast(message: Message, seconds: float = 2.5) -> None:
    # A modal covers all that is outside it.
    modals = document.querySelectorAll("dialog[open]")
    [document.querySelector("main"), *modals][-1].append(_toast)
    _toast.textContent = say(message)
    _toast_timer.after(seconds, lambda: _toast.replaceChildren())


async def copy(text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except AttributeError, JsException:  # There is no HTTPS, or a frame has no right to copy.
        CopyByHand(text)
    else:
        toast(Message("Copied"))


async def share(text: str) -> None:
    """By the share sheet on a phone, and otherwise by the clipboard."""
    if not (hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches):
        await copy(text)
        return
    try:
        await window.navigator.share(text=text)
    except JsException as error:
        if error.name != "AbortError":  # That one is the reader closing the sheet.
            CopyByHand(text)
