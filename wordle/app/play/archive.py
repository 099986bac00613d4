"""The Archive: a month of days, each showing how it went."""

from datetime import date, timedelta
from typing import NamedTuple

from wordle.app.address import Address
from wordle.app.controller import Controller
from wordle.app.play.addresses import day_address
from wordle.app.site import Site
from wordle.game.puzzles import PUZZLES
from wordle.saves.record import DailyId, Outcome, Variant
from wordle.saves.saves import Saves


class Day(NamedTuple):
    date: date
    outcome: Outcome | None  # It is None for a day that was not played.
    address: Address | None  # It is None for a day that has no game.


class ArchiveController(Controller):
    def __init__(self, site: Site, variant: Variant, first_day: date, around: date) -> None:
        super().__init__()
        self._saves, self._first_day, self.today = Saves(site.store), first_day, site.now().day
        self._variant = variant
        self._show(around)

    @property
    def has_earlier(self) -> bool:
        return self.month > self._first_day

    @property
    def has_later(self) -> bool:
        return self.days[-1].date < self.today

    def on_turn(self, months: str) -> None:
        self._show(self.month + timedelta(31 if int(months) > 0 else -1))

    def _show(self, around: date) -> None:
        self.month = max(self._first_day, min(around, self.today)).replace(day=1)
        days = (self.month + timedelta(offset) for offset in range(31))
        self.days = [self._day(day) for day in days if day.month == self.month.month]

    def _day(self, day: date) -> Day:
        record = self._saves.load(DailyId(day, self._variant))
        playable = bool(record) or self._first_day <= day <= self.today
        address = day_address(day, PUZZLES[self._variant.puzzle]) if playable else None
        return Day(day, record.outcome if record else None, address)
