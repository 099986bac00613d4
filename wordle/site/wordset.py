"""The words that a site is built with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle.site.keyboard import QWERTY
from wordle.words import shipped
from wordle.words.edition import Edition
from wordle.words.schedule import Schedule


class WordSet(NamedTuple):
    edition: Edition
    lists: Mapping[int, str]  # by length, as `Lexicon.parse` reads them
    schedule: Schedule
    keyboard: Sequence[Sequence[str]]
    notice: str


def english_schedule() -> Schedule:
    return Schedule.parse((shipped.FOLDER / "daily.json").read_text("utf-8"))


def english_words(title: str = "Wordle", url: str = "") -> WordSet:
    schedule = english_schedule()
    return WordSet(
        Edition(schedule.site, title, url, list(shipped.LENGTHS), 5),
        {length: shipped.list_text(length) for length in shipped.LENGTHS},
        schedule,
        QWERTY,
        (shipped.FOLDER / "NOTICE.txt").read_text("utf-8"),
    )
