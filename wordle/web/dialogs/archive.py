"""The two dialogs that lead to earlier games: the Archive, and the list of unfinished games."""

from wordle.app.controller import Controller
from wordle.app.play.archive import ArchiveController, Day
from wordle.app.play.unfinished import UnfinishedGame
from wordle.message import Message
from wordle.saves.record import Outcome
from wordle.web.dialogs.dialog import Dialog
from wordle.web.dom import element, fragment
from wordle.web.palette import say
from wordle.web.protocols import Element
from wordle.words.dates import month_and_year, spelled

_WEEKDAY_INITIALS = Message("M T W T F S S")
_LOOKS = {
    None: ("", Message("not played")),
    Outcome.PLAYING: ("present", Message("begun")),
    Outcome.WON: ("correct", Message("won")),
    Outcome.LOST: ("absent", Message("lost")),
    Outcome.RESIGNED: ("absent", Message("lost")),
}


class ArchiveDialog(Dialog[ArchiveController]):
    name = "archive"

    def draw(self) -> None:
        state = self.controller
        if not self.changed("month", state.month):
            return
        self.write("h3", month_and_year(state.month))
        initials = say(_WEEKDAY_INITIALS).split()
        self.find(".calendar").replaceChildren(
            *(element("span", "muted", initial, aria_hidden="true") for initial in initials),
            *(element("span") for _ in range(state.month.weekday())),
            *map(self._day, state.days),
        )
        # `disabled` would throw the keyboard's focus away.
        self.set('[data-value="-1"]', "aria-disabled", str(not state.has_earlier).lower())
        self.set('[data-value="1"]', "aria-disabled", str(not state.has_later).lower())

    def _day(self, day: Day) -> Element:
        paint, outcome = _LOOKS[day.outcome]
        label = say(Message("{day}, {outcome}", day=spelled(day.date), outcome=outcome))
        button = element("button", f"tile {paint}", str(day.date.day), aria_label=label)
        if day.address:
            button.setAttribute("data-address", fragment(day.address))
        else:
            button.setAttribute("disabled", "")
        if day.date == self.controller.today:
            button.setAttribute("aria-current", "date")
        return button


class UnfinishedDialog(Dialog[Controller]):
    name = "unfinished"

    def __init__(self, games: list[UnfinishedGame]) -> None:
        super().__init__(Controller())
        for name, progress, address in games:
            parts = element("b", "", say(name)), element("span", "muted", say(progress))
            self.find("ul").append(
                element("li", "", element("a", "", *parts, href=fragment(address)))
            )
        self.show("ul", games)
        self.show(".none", not games)
