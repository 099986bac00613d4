"""The Statistics dialog, with export, import and deletion."""

from typing import Any

from wordle.app.play.statistics import StatisticsController
from wordle.saves.history import export_history
from wordle.saves.saves import Saves
from wordle.web.dialogs.dialog import Confirmation, Dialog
from wordle.web.downloads import download, text_blob
from wordle.web.loader import load
from wordle.web.play.figures import draw_figures
from wordle.web.site import site
from wordle.web.view import View


def download_history() -> None:
    blob = text_blob(export_history(Saves(site.store), site.edition.id), "application/json")
    download(f"wordle-history-{site.now().day}.json", blob)


class StatisticsDialog(Dialog[StatisticsController]):
    name = "statistics"

    def __init__(self, controller: StatisticsController, play: View[Any]) -> None:
        super().__init__(controller)
        self._play = play

    def draw(self) -> None:
        state, figures = self.controller, self.controller.figures
        self.write(".note", state.note.message)
        self.set(".note", "class", f"note muted {state.note.tone}")
        self.show('[data-action="ask_to_delete"]', figures.saved)
        self.show('[data-action="carry_over"]', state.can_carry_over)
        self.write(".carried", state.carried_notice)
        self.fill(puzzle=state.series.variant.puzzle)
        if self.changed("figures", (state.series, figures)):
            self.mark_tab(state.series.kind)
            draw_figures(self, figures)

    async def on_carry_over(self) -> None:
        await load("carrying")
        from wordle.app.play.carry import CarryController
        from wordle.web.dialogs.carry import CarryDialog

        CarryDialog(CarryController(site), self.controller.count_again)

    def on_choose_file(self) -> None:
        self.find("input").value = ""  # Otherwise choosing the same file again would do nothing.
        self.find("input").click()

    def on_file(self, _: str) -> None:
        self.controller.begin(self._import)

    def on_ask_to_delete(self) -> None:
        DeletionDialog(self.controller.delete).write("p", self.controller.deletion_warning)

    async def _import(self) -> None:
        for file in self.find("input").files:
            if self.controller.may_read(file.size):
                self.controller.take_history((await file.arrayBuffer()).to_bytes())
                self._play.refresh()


class DeletionDialog(Confirmation):
    name = "delete"
