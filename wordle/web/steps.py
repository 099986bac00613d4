"""Compare's step-by-step panel."""

from wordle.rule.language import Word
from wordle.rule.steps import Step, steps
from wordle.web.board import Line, picture
from wordle.web.dom import Element, route_actions, set_text
from wordle.web.palette import in_palette


class StepsPanel:
    def __init__(self, root: Element) -> None:
        self.root = root
        self._words: tuple[Word, ...] = ()
        self._steps: list[Step] = []
        self._at = 0
        route_actions(root, self)

    def show(self, guess: Word, answer: Word) -> None:
        self.root.hidden = False
        if (guess, answer) != self._words:
            self._words, self._steps, self._at = (guess, answer), steps(guess, answer), 0
            self._draw()

    def clear(self) -> None:
        """Emptied as well as hidden, since it spells out the answer."""
        if self._steps:
            self.root.hidden = True
            self._words, self._steps = (), []
            for part in self.root.querySelectorAll(".board, p"):
                part.replaceChildren()

    def on_step(self, change: str) -> None:
        self._at = min(max(self._at + int(change), 0), len(self._steps) - 1)
        self._draw()

    def _draw(self) -> None:
        find, step, (guess, answer) = self.root.querySelector, self._steps[self._at], self._words
        used = [step.used.get(place) for place in range(len(answer))]
        find(".stock").replaceChildren(picture(Line(answer, used)))
        find(".tried").replaceChildren(picture(Line(guess, step.marks), step.place))
        find("h2").textContent = in_palette(step.title)
        set_text(find("p"), in_palette(step.sentence))
        find(".count").textContent = f"{self._at + 1} of {len(self._steps)}"
        # Not `disabled`, which would throw the keyboard's focus away.
        back, forward = self.root.querySelectorAll("button")
        back.ariaDisabled = str(self._at == 0).lower()
        forward.ariaDisabled = str(self._at == len(self._steps) - 1).lower()
