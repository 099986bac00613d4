"""The physical keyboard, input methods and the on-screen keys, as one stream of presses."""

from collections.abc import Mapping
from typing import Protocol

from pyscript import document

from wordle.rule.letters import MAX_TILES, Tile, capitals
from wordle.rule.scoring import Mark
from wordle.text.pictures import MEANINGS
from wordle.web.dom import Element, Event, listen, plain
from wordle.web.palette import colour_names


class Typist(Protocol):
    def on_key(self, key: str) -> None:
        """A letter, `Enter` or `Backspace`."""

    def rewrite(self, text: str) -> None:
        """The whole row, from an input method or a paste."""

    def take_pasted(self, text: str) -> bool:
        """Whether the text was a puzzle, not a word."""


class Keys:
    def __init__(self, root: Element, typist: Typist) -> None:
        self._root, self._typist = root, typist
        self._sink = root.querySelector("[data-sink]")
        self._keys = {key.dataset.key: key for key in root.querySelectorAll("[data-key]")}
        self._marks: Mapping[Tile, Mark] = {}
        self._composing = False
        listen(document, "keydown", self._keyed)
        listen(document, "paste", self._pasted)
        listen(self._sink, "input", lambda event: self._composed(bool(event.isComposing)))
        listen(self._sink, "compositionend", lambda _: self._composed(False))
        listen(root.querySelector(".keyboard"), "mousedown", self._pressed)

    def focus(self) -> None:
        if not self._sink.matches(":focus"):  # focus() forces a layout
            self._sink.focus(preventScroll=True)

    def open_device_keyboard(self) -> None:
        self._sink.blur()
        self._sink.inputMode = "text"
        self.focus()

    def mirror(self, draft: str) -> None:
        # Writing to the field would break off a composition.
        if not self._composing and self._sink.value != draft:
            self._sink.value = draft

    def paint(self, marks: Mapping[Tile, Mark]) -> None:
        for letter, key in self._keys.items():
            if (mark := marks.get(letter)) != self._marks.get(letter):
                _paint(key, letter, mark)
        self._marks = marks

    def _active(self) -> bool:
        return self._root.isConnected and not document.querySelector("dialog[open]")

    def _keyed(self, event: Event) -> None:
        if not self._active() or not plain(event):
            return
        key = getattr(event, "key", "")
        if key in ("Dead", "Process") or event.isComposing or event.keyCode == 229:
            self.focus()
        elif key == "Enter" and event.target.closest("a, button:not(.key, .tile), select"):
            return
        elif key in ("Enter", "Backspace") or (len(key) == 1 and key != " "):
            event.preventDefault()
            # From here Enter submits, whichever button was clicked last.
            self.focus()
            if not (key == "Enter" and event.repeat):
                self._typist.on_key(key)

    def _pressed(self, event: Event) -> None:
        """The focus goes to the field, not the key, or Enter would press the key again."""
        event.preventDefault()
        self.focus()

    def _composed(self, unfinished: bool) -> None:
        self._composing = unfinished
        self._typist.rewrite(self._sink.value[:MAX_TILES])

    def _pasted(self, event: Event) -> None:
        if self._active() and self._typist.take_pasted(event.clipboardData.getData("text")):
            event.preventDefault()


def _paint(key: Element, letter: Tile, mark: Mark | None) -> None:
    key.className = "key" if mark is None else f"key {MEANINGS[mark]}"
    if mark is None:
        key.removeAttribute("data-mark")
        key.removeAttribute("aria-label")
    else:
        key.dataset.mark = MEANINGS[mark]
        key.ariaLabel = f"{capitals(letter)}, {colour_names()[mark]}"
