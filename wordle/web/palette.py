"""The colours in use: what sentences call them, and which emoji stand for them."""

from wordle.message import Wording
from wordle.rule.names import HIGH_CONTRAST_NAMES
from wordle.rule.scoring import SQUARES
from wordle.text.rows import HIGH_CONTRAST_SQUARES
from wordle.web.dom import document


class Palette:
    def __init__(self) -> None:
        self.use(bool(document.documentElement.getAttribute("data-contrast")))

    def use(self, high_contrast: bool) -> None:
        self.high_contrast = high_contrast
        self.wording = Wording(renamed=HIGH_CONTRAST_NAMES if high_contrast else None)
        self.squares = HIGH_CONTRAST_SQUARES if high_contrast else SQUARES


palette = Palette()


def say(message: object) -> str:
    """The page's one place for turning a message into text."""
    return palette.wording.say(message)
