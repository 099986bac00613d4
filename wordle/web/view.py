"""What every view has: an address, and a line beside its board."""

import json

from wordle.app.controller import Command, History, ViewController
from wordle.app.inbox import obey
from wordle.text.tile_markup import reason_items
from wordle.web.dom import document, element, fragment, host
from wordle.web.palette import say
from wordle.web.panel import Panel
from wordle.web.tasks import Latest

_MOST_REASONS = 15
# A row takes longer to put into words than to draw, so a screen reader's text follows the tiles.
_SPEECH_WAIT = 0.05

_speaking = Latest()


class View[State: ViewController](Panel[State]):
    """A subclass takes its markup, makes its controller, and draws it."""

    def opened(self) -> None:
        """Runs before the first drawing of each address."""

    def leave(self) -> None:
        """Stops any work in progress, before another address opens."""
        self.stop_job()

    def tell(self, action: str, *values: object) -> None:
        """Forwards an event that the view listened for itself."""
        obey(Command(action, values), self.controller)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._draw_note()
        self.set("", "aria-busy", "true" if self.controller.job else "false")
        if self.changed("speech", self.controller.speech):
            _speaking.after(_SPEECH_WAIT, self._speak)
        self._navigate()

    def draw_reasons(self) -> None:
        """Lists a whole row's reasons, where a wide screen has room for them."""
        explained = self.controller.row_to_explain()
        if explained and explained[1].guess.length > _MOST_REASONS:
            explained = None
        if not self.changed("reasons", (explained, self.controller.known_answer)):
            return
        self.show(".reasons", explained)
        items = ""
        if explained:
            number, row = explained
            reasons = (say(self.controller.reason(number, at)) for at in range(row.guess.length))
            items = reason_items(row, reasons)
        self.find(".reasons ul").innerHTML = items

    def _speak(self) -> None:
        document.querySelector("#speech").textContent = say(self.controller.speech)

    def _draw_note(self) -> None:
        note = self.controller.note
        if not self.changed("note", note):
            return
        line = self.find(".why")
        line.className, line.textContent = f"why {note.tone}", say(note.message)
        if note.link:
            line.append(
                " ", element("a", "", say(note.link.label), href=fragment(note.link.address))
            )

    def _navigate(self) -> None:
        controller = self.controller
        if history := controller.history_change:
            controller.history_change = None
            host.setAddress(json.dumps(controller.address), history is History.PUSH)
        if destination := controller.destination:
            controller.destination = None
            host.go(fragment(destination))
