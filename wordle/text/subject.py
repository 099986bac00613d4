"""What is embedded: a comparison or a challenge."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.message import Message
from wordle.rule.language import ENGLISH, Word
from wordle.rule.rules import CLASSIC
from wordle.rule.scoring import Row
from wordle.text.figure import Figure
from wordle.text.wrong_marks import written_marks

_PLAY_HEIGHT = 560
_COMPARE_HEIGHT, _ROW_HEIGHT, _FIELD_HEIGHT = 310, 82, 80
_WRONG_HEIGHT, _STEPS_HEIGHT = 150, 320


class Subject(NamedTuple):
    """With no `fragment`, nothing may lead back to it."""

    view: str
    attributes: dict[str, str]
    fragment: str
    figure: Figure
    caption: Message
    theme: str = ""  # This is for the live forms. With none, they follow the reader's system.
    steps: bool = False
    compact: bool = False  # It is one line, and so keeps no room for the live view.

    @property
    def marks(self) -> list[str]:
        return written_marks(self.figure.rows, self.figure.wrong)

    @property
    def whole_fragment(self) -> str:
        """The fragment, with the wrong marks and Step by step."""
        further = [f"&marks={marks}" for marks in self.marks] + ["&steps=1"] * self.steps
        return self.fragment and self.fragment + "".join(further)

    @property
    def height(self) -> int:
        """Enough for the live view, so that it moves no text when it opens."""
        if self.view == "play":
            return _PLAY_HEIGHT
        count = len(self.figure.rows)
        further = _WRONG_HEIGHT * len(self.figure.wrong) + _STEPS_HEIGHT * self.steps
        return _COMPARE_HEIGHT + _ROW_HEIGHT * count + _FIELD_HEIGHT * (count // 2) + further

    def showing(self, figure: Figure) -> Subject:
        return self._replace(figure=figure)


def comparison(answer: Word | None, rows: Sequence[Row], fragment: str) -> Subject:
    """A hidden answer is None, and has no fragment."""
    words = {"answer": answer or "", "guess": " ".join(row.guess for row in rows)}
    caption = Message("Explore these tiles")
    figure = Figure(rows, answer)
    return Subject("compare", words, fragment, figure, caption, compact=len(rows) == 1)


def challenge(token: str, length: int, fragment: str) -> Subject:
    caption = Message("Guess my {length}-letter word", length=length)
    return Subject("play", {"puzzle": token}, fragment, _blank_grid(length), caption)


def made_list(pairs: dict[str, str], length: int, fragment: str) -> Subject:
    return Subject("play", pairs, fragment, _blank_grid(length), Message("Play this word list"))


def _blank_grid(length: int) -> Figure:
    """No form of it spoils a word."""
    return Figure([Row(ENGLISH.word("_" * length), ())] * CLASSIC.turns)
