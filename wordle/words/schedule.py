"""Which word belongs to which date. A schedule only ever grows, so no past day can change."""

import json
from collections.abc import Collection
from datetime import date, timedelta
from itertools import cycle, islice
from typing import NamedTuple
from zlib import crc32

from wordle.errors import FileError, PuzzleError

FORMAT = 1
_MONTHS = "January February March April May June July August September October November December"


class Era(NamedTuple):
    """From `start` until the next era, the days take `words` in turn, and then start over."""

    start: date
    words: tuple[str, ...]


class Schedule(NamedTuple):
    site: str
    eras: tuple[Era, ...] = ()

    @property
    def first_day(self) -> date:
        return self.eras[0].start

    def number(self, day: date) -> int:
        return (day - self.first_day).days + 1

    def word(self, day: date) -> str:
        for start, words in reversed(self.eras):
            if start <= day:
                return words[(day - start).days % len(words)]
        raise PuzzleError(f"The first daily word was on {spelled(self.first_day)}.")

    def with_answers(self, answers: Collection[str], today: date) -> "Schedule":
        """A changed list takes over once today has ended in every time zone."""
        if not self.eras:
            return self._replace(eras=(Era(today - timedelta(1), self._shuffled(answers)),))
        if set(self.eras[-1].words) == set(answers):
            return self
        start = max(today + timedelta(2), self.eras[-1].start)
        kept = self._replace(eras=tuple(era for era in self.eras if era.start < start))
        # The word that has waited longest goes first, so none repeats before the list is used up.
        waited = {word: at for at, word in enumerate(kept._words_before(start))}
        words = sorted(self._shuffled(answers), key=lambda word: waited.get(word, -1))
        return kept._replace(eras=(*kept.eras, Era(start, tuple(words))))

    def _words_before(self, end: date) -> list[str]:
        ends = [*(era.start for era in self.eras[1:]), end]
        spans = zip(self.eras, ends, strict=False)
        return [w for era, end in spans for w in islice(cycle(era.words), (end - era.start).days)]

    def _shuffled(self, words: Collection[str]) -> tuple[str, ...]:
        # A checksum of a checksum's digits: one alone keeps similar words in step.
        def place(word: str) -> tuple[int, str]:
            return crc32(str(crc32(f"{self.site} {word}".encode())).encode()), word

        return tuple(sorted(words, key=place))

    def dump(self) -> str:
        eras = [{"from": start.isoformat(), "words": words} for start, words in self.eras]
        record = {"format": FORMAT, "site": self.site, "eras": eras}
        return json.dumps(record, ensure_ascii=False, indent=0) + "\n"

    @classmethod
    def parse(cls, text: str) -> "Schedule":
        try:
            record = json.loads(text)
            eras = [Era(date.fromisoformat(e["from"]), tuple(e["words"])) for e in record["eras"]]
            if record["format"] == FORMAT and eras and all(era.words for era in eras):
                return cls(str(record["site"]), tuple(eras))
        except (ValueError, KeyError, TypeError):
            pass
        raise FileError("It is damaged, or from a newer version.")


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise PuzzleError("That link has no real date in it. Dates look like 2027-01-31.") from None


def month_name(day: date) -> str:
    return _MONTHS.split()[day.month - 1]


def spelled(day: date) -> str:
    return f"{day.day} {month_name(day)} {day.year}"
