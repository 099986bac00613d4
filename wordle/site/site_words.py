"""The words that a site is built with."""

from collections.abc import Mapping
from typing import NamedTuple

from wordle.app.edition import DEFAULT_TITLE, Edition
from wordle.words.keyboard import Rows
from wordle.words.schedule import Schedule
from wordle.words.shipped import pack_with_words


class SiteWords(NamedTuple):
    """All that differs between a site of shipped words and one of someone's own."""

    edition: Edition
    lists: Mapping[int, str]  # By length, as `Lexicon.parse` reads them.
    schedule: Schedule
    keyboard: Rows
    notice: str = ""
    meanings: str = ""
    is_shipped: bool = False
    has_solve: bool = True

    def with_help(self, *, hints: bool, solve: bool) -> SiteWords:
        return self._replace(edition=self.edition._replace(hints=hints), has_solve=solve)


def shipped_words(title: str = DEFAULT_TITLE, url: str = "", language: str = "en") -> SiteWords:
    pack = pack_with_words(language)
    schedule = pack.schedule()
    return SiteWords(
        Edition(schedule.site, title, url, pack.lengths, 5, language=pack.language.code),
        {length: pack.list_text(length) for length in pack.lengths},
        schedule,
        pack.language.keyboard,
        pack.notice(),
        pack.meanings_text(),
        is_shipped=True,
    )
