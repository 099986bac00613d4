"""Compare's growing list of Guess inputs."""

from collections.abc import Sequence

from wordle.app.comparison import MAX_GUESSES
from wordle.web.dom import Element, element


class GuessFields:
    def __init__(self, root: Element) -> None:
        self._root = root

    @property
    def inputs(self) -> list[Element]:
        return list(self._root.querySelectorAll(".guess"))

    @property
    def texts(self) -> list[str]:
        return [field.value for field in self.inputs]

    def fill(self, texts: Sequence[str]) -> None:
        texts = texts[:MAX_GUESSES] or [""]
        for extra in self.inputs[len(texts) :]:
            extra.parentElement.remove()
        for _ in texts[len(self.inputs) :]:
            self._append()
        for field, text in zip(self.inputs, texts, strict=True):
            field.value = text

    def _append(self) -> None:
        number = len(self.inputs) + 1
        field = self.inputs[0].cloneNode()
        field.id = f"guess-{number}"
        label = element("label", "", f"Guess {number}", **{"for": field.id})
        remove = element(
            "button",
            "icon",
            "×",
            aria_label=f"Remove guess {number}",
            data_action="remove_guess",
            data_value=number - 1,
        )
        self._root.append(element("div", "field", label, field, remove))
