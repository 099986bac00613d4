"""The reader's language and colours: what sentences say, and which emoji stand for marks."""

import struct  # noqa: F401  (gettext imports it inside a function, where the build cannot see it.)
from gettext import GNUTranslations
from io import BytesIO

from wordle.message import Wording
from wordle.rule.names import HIGH_CONTRAST_NAMES
from wordle.rule.scoring import SQUARES
from wordle.text.rows import HIGH_CONTRAST_SQUARES
from wordle.web.dom import document, host


class Palette:
    def __init__(self) -> None:
        messages = host.catalogue()
        self._catalogue = GNUTranslations(BytesIO(messages.to_bytes())) if messages else None
        self.use(bool(document.documentElement.getAttribute("data-contrast")))

    def use(self, high_contrast: bool) -> None:
        self.high_contrast = high_contrast
        self.wording = Wording(self._catalogue, HIGH_CONTRAST_NAMES if high_contrast else None)
        self.squares = HIGH_CONTRAST_SQUARES if high_contrast else SQUARES


palette = Palette()


def say(message: object) -> str:
    """The page's one place for turning a message into text."""
    return palette.wording.say(message)
