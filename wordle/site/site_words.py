"""The words that a site is built with."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle.rule.language import ENGLISH
from wordle.words.edition import Edition
from wordle.words.schedule import Schedule
from wordle.words.shipped import pack_for

DEFAULT_TITLE = "Wordle"


class SiteWords(NamedTuple):
    """All that differs between a site of the English words and one of someone's own."""

    edition: Edition
    lists: Mapping[int, str]  # By length, as `Lexicon.parse` reads them.
    schedule: Schedule
    keyboard: Sequence[Sequence[str]]
    notice: str


def english_schedule() -> Schedule:
    return pack_for(ENGLISH).schedule()


def english_words(title: str = DEFAULT_TITLE, url: str = "") -> SiteWords:
    schedule, pack = english_schedule(), pack_for(ENGLISH)
    return SiteWords(
        Edition(schedule.site, title, url, pack.lengths, 5),
        {length: pack.list_text(length) for length in pack.lengths},
        schedule,
        ENGLISH.keyboard,
        pack.notice(),
    )
