"""The Archive dialog: a month of days, each showing how it went."""

from datetime import date, timedelta

from wordle.web import address, browser
from wordle.web.dom import Element, element
from wordle.web.notices import Dialog
from wordle.web.play.puzzles import saves
from wordle.words.schedule import month_name, spelled


class Archive(Dialog):
    name = "archive"

    def __init__(self) -> None:
        super().__init__()
        self._first_day = self._month = browser.today()

    def show(self, first_day: date, around: date) -> None:
        self._first_day = first_day
        self._draw(around)
        self.open()

    def on_turn(self, months: str) -> None:
        self._draw(self._month + timedelta(31 if int(months) > 0 else -1))

    def on_day(self, day: str) -> None:
        address.go(address.fragment("play", [("day", day)]))

    def _draw(self, around: date) -> None:
        today = browser.today()
        self._month = month = max(self._first_day, min(around, today)).replace(day=1)
        days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
        self.find("h3").textContent = f"{month_name(month)} {month.year}"
        self.find(".calendar").replaceChildren(
            *(element("span", "muted", initial, aria_hidden="true") for initial in "MTWTFSS"),
            *(element("span") for _ in range(month.weekday())),
            *(self._day(day, today) for day in days),
        )
        earlier, later = self.root.querySelectorAll(".split button")
        earlier.ariaDisabled = str(month <= self._first_day).lower()
        later.ariaDisabled = str(days[-1] >= today).lower()

    def _day(self, day: date, today: date) -> Element:
        game = saves.load("daily", day.isoformat())
        paint, outcome = "", "not played"
        if game and game.over:
            paint, outcome = ("correct", "won") if game.won else ("absent", "lost")
        elif game:
            paint, outcome = "present", "begun"
        button = element(
            "button",
            f"tile {paint}",
            str(day.day),
            aria_label=f"{spelled(day)}, {outcome}",
            data_action="day",
            data_value=day.isoformat(),
        )
        button.disabled = not game and not self._first_day <= day <= today
        if day == today:
            button.ariaCurrent = "date"
        return button
