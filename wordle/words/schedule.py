"""Which word belongs to which date. A changed list adds an era, so past days keep their words."""

import json
from collections import Counter
from collections.abc import Collection
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from wordle.errors import FileError, PuzzleError
from wordle.message import Message
from wordle.rule.language import Language
from wordle.words import dates
from wordle.words.dealing import dealt, shuffled

FORMAT = 1
# By then, today has ended in every time zone and the next day has begun in none.
DELAY = timedelta(2)


class Era(NamedTuple):
    """From `start` until the next era, the days take `words` in turn, and then start over."""

    start: date
    words: tuple[str, ...]

    def words_before(self, end: date) -> list[str]:
        """Each word that has had a day by `end`. The one that has waited longest is first."""
        days, size = (end - self.start).days, len(self.words)
        return [self.words[day % size] for day in range(max(0, days - size), days)]


class Schedule(NamedTuple):
    """A site's daily words."""

    site: str  # The id that keeps its saves apart from those of other sites.
    eras: tuple[Era, ...] = ()
    revision: int = 0  # It goes up with each change, to tell which of two copies is newer.

    @property
    def first_day(self) -> date:
        return self.eras[0].start

    def number(self, day: date) -> int:
        return (day - self.first_day).days + 1

    def word(self, day: date) -> str:
        start, words = self._era(day)
        return words[(day - start).days % len(words)]

    def words(self, day: date, count: int, language: Language) -> list[str]:
        """The day's word for each board. Several boards never hold the day's single word."""
        if count == 1:
            return [self.word(day)]
        lengths = {word: len(language.split(word)) for word in self._era(day).words}
        counts = Counter(lengths.values())
        usual = max(counts, key=counts.__getitem__)
        others = {word for word, length in lengths.items() if length == usual} - {self.word(day)}
        return dealt(others, f"{self.site} {day} {count}", count)

    def _era(self, day: date) -> Era:
        for era in reversed(self.eras):
            if era.start <= day:
                return era
        first = dates.spelled(self.first_day)
        raise PuzzleError(Message("The first daily word was on {day}.", day=first))

    def with_answers(self, answers: Collection[str], today: date) -> Schedule:
        """A changed list takes over after `DELAY`. A new site is open in every time zone."""
        return self.from_day(today + DELAY if self.eras else today - timedelta(1), answers)

    def from_day(self, start: date, answers: Collection[str]) -> Schedule:
        """The days from `start` on take their words from `answers`. Earlier days keep theirs."""
        if self.eras and self.eras[-1].start <= start and set(self.eras[-1].words) == set(answers):
            return self
        eras = self.eras_before(start)
        if not eras or set(eras[-1].words) != set(answers):
            # The word that has waited longest goes first, so none repeats before it must.
            last_turn = {word: turn for turn, word in enumerate(self.words_before(start))}
            words = sorted(shuffled(answers, self.site), key=lambda word: last_turn.get(word, -1))
            eras = (*eras, Era(start, tuple(words)))
        return Schedule(self.site, eras, self.revision + 1)

    def eras_before(self, end: date) -> tuple[Era, ...]:
        return tuple(era for era in self.eras if era.start < end)

    def words_before(self, end: date) -> list[str]:
        """The words that have had a day by `end`, era by era."""
        eras = self.eras_before(end)
        ends = [*(era.start for era in eras[1:]), end]
        return [
            word for era, end in zip(eras, ends, strict=False) for word in era.words_before(end)
        ]

    def dump(self, **extra: str) -> str:
        eras = [{"from": start.isoformat(), "words": words} for start, words in self.eras]
        revision = {"revision": self.revision} if self.revision else {}
        record = {"format": FORMAT, "site": self.site, **extra, **revision, "eras": eras}
        return json.dumps(record, ensure_ascii=False, indent=0) + "\n"

    @classmethod
    def parse(cls, text: str) -> Schedule:
        try:
            if _is_well_formed(record := json.loads(text)):
                eras = [Era(date.fromisoformat(e["from"]), (*e["words"],)) for e in record["eras"]]
                if all(one.start < after.start for one, after in pairwise(eras)):
                    return cls(record["site"], tuple(eras), int(record.get("revision", 0)))
        except ValueError, KeyError, TypeError, RecursionError:
            pass
        raise FileError(Message("It is damaged, or from a newer version."))


def _is_well_formed(record: Any) -> bool:
    lists = [era["words"] for era in record["eras"]]
    has_id = isinstance(record["site"], str) and bool(record["site"])
    has_words = bool(lists) and all(isinstance(words, list) and words for words in lists)
    return bool(record["format"] == FORMAT) and has_id and has_words


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        no_date = Message("That link has no real date in it. Dates look like 2027-01-31.")
        raise PuzzleError(no_date) from None
