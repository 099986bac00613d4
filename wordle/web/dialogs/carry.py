"""The dialog for a streak and totals from another game."""

from collections.abc import Callable

from wordle.app.play.carry import CarryController
from wordle.web.dialogs.dialog import Dialog


class CarryDialog(Dialog[CarryController]):
    name = "carry"

    def __init__(self, controller: CarryController, after_change: Callable[[], None]) -> None:
        super().__init__(controller)
        self._after_change = after_change

    def draw(self) -> None:
        state = self.controller
        self.fill(includes_today=state.includes_today, **state.texts)
        self.write(".problem", state.problem)
        self.show('[data-action="remove"]', state.earlier)

    def on_save(self) -> None:
        if self.controller.save():
            self.on_close()
            self._after_change()

    def on_remove(self) -> None:
        self.controller.remove()
        self.on_close()
        self._after_change()
