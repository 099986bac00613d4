"""The few DOM operations that every view uses. Text only ever goes in as text."""

from collections.abc import Callable, Coroutine
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from wordle.web.tasks import spawn

Element = Any
Event = Any

host = window.wordleHost


def element(tag: str, classes: str = "", *children: Element | str, **attributes: object) -> Element:
    """Underscores in attribute names stand for hyphens."""
    made = document.createElement(tag)
    if classes:
        made.className = classes
    for name, value in attributes.items():
        made.setAttribute(name.replace("_", "-"), str(value))
    if children:
        made.append(*children)
    return made


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """For good: listen on lasting elements only, and let their children's events bubble up."""
    target.addEventListener(kind, create_proxy(handler))


def route_actions(root: Element, owner: object) -> None:
    """A click on `data-action="x"` calls `owner.on_x`, with the `data-value` if there is one."""

    def clicked(event: Event) -> None:
        button = event.target.closest("[data-action]")
        if button and (handler := getattr(owner, f"on_{button.dataset.action}", None)):
            event.stopPropagation()
            values = [button.dataset.value] if button.hasAttribute("data-value") else []
            if isinstance(result := handler(*values), Coroutine):
                spawn(result)

    listen(root, "click", clicked)


def set_text(target: Element, text: str) -> None:
    """Leaves equal text alone, or a screen reader would speak it again."""
    if target.textContent != text:
        target.textContent = text


def plain(press: Event) -> bool:
    """Not a shortcut."""
    return not (press.ctrlKey or press.altKey or press.metaKey)
