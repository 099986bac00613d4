"""The few DOM operations that every view uses. Users' text goes in as text."""

import json
from collections.abc import Callable

import pyscript
from pyscript.ffi import create_proxy

from wordle.app.address import Address
from wordle.rule.language import Language
from wordle.web.protocols import Document, Element, Event, EventTarget, Host

document: Document = pyscript.document
host: Host = pyscript.window.wordleHost

# What the build wrote into the page about this site.
release = json.loads(document.querySelector("#release").textContent)
language = Language(**release["language"])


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


def parsed(markup: str) -> Element:
    """For markup of our own making, in which any text has been escaped."""
    holder = document.createElement("div")
    holder.innerHTML = markup
    return holder.children.item(0)


def listen(target: EventTarget, kind: str, handler: Callable[[Event], object]) -> None:
    """A listener is never removed, so listen on lasting elements and let events bubble to them."""
    target.addEventListener(kind, create_proxy(handler))


def fragment(address: Address) -> str:
    """The address as a link's `href`."""
    return host.fragment(address.view, json.dumps(address.public))


def is_shortcut(press: Event) -> bool:
    return press.ctrlKey or press.altKey or press.metaKey
