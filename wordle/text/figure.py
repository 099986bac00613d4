"""What a static embed shows: tiles, with the answer, the reasons and any wrong marks."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from wordle.message import PLAIN_ENGLISH, Message, Wording
from wordle.rule.language import Word
from wordle.rule.reasons import why
from wordle.rule.scoring import Row
from wordle.text.wrong_marks import WrongMarks, wrong_label, wrong_places


class Group(NamedTuple):
    """Rows that are drawn together, under one label."""

    rows: Sequence[Row]
    label: Message | None = None
    wrong_places: Sequence[int] = ()


class Figure(NamedTuple):
    """With no `answer` it gives no reasons either, so nothing in it can spoil the word."""

    rows: Sequence[Row]
    answer: Word | None = None
    wrong: WrongMarks = MappingProxyType({})
    wording: Wording = PLAIN_ENGLISH

    @property
    def is_bare(self) -> bool:
        return not (self.answer or self.wrong)

    @property
    def heading(self) -> Message | None:
        return Message("Answer: {word}", word=self.answer.capitals) if self.answer else None

    @property
    def groups(self) -> list[Group]:
        if not self.wrong:
            return [Group(self.rows)]
        return [group for row in self.rows for group in self._labelled(row)]

    def reasons(self, row: Row) -> list[str]:
        places = range(row.guess.length if self.answer else 0)
        return [self.say(why(row, place, self.answer)) for place in places]

    def say(self, message: Message | None) -> str:
        return self.wording.say(message)

    def _labelled(self, row: Row) -> list[Group]:
        right = Group([row], Message("✓ Right"))
        if not (given := self.wrong.get(row)):
            return [right]
        mistaken = Row(row.guess, given)
        return [Group([mistaken], wrong_label(row, given), wrong_places(row, given)), right]
