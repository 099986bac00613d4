"""The Statistics dialog, with export, import and deletion."""

from typing import Any

from wordle.app.play.statistics import StatisticsController
from wordle.message import Plural
from wordle.saves.history import export_history
from wordle.saves.saves import Saves
from wordle.text.numbers import percent
from wordle.web.dialogs.dialog import Confirmation, Dialog
from wordle.web.dom import element
from wordle.web.palette import say
from wordle.web.protocols import Element
from wordle.web.site import download, site, text_blob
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
        self.show('[data-action="ask_to_delete"]', state.saved)
        if not self.changed("figures", (state.kind, figures)):
            return
        self.mark_tab(state.kind)
        shown = (
            f"{figures.played:,}",
            percent(figures.win_rate),
            figures.streak,
            figures.best_streak,
        )
        for cell, figure in zip(self.root.querySelectorAll("dd"), shown, strict=True):
            cell.textContent = str(figure)
        most = max(figures.wins) or 1
        bars = (_bar(turn, wins, most) for turn, wins in enumerate(figures.wins, 1))
        self.find(".bars").replaceChildren(*bars)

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


def _bar(turn: int, wins: int, most: int) -> Element:
    bar = element("b", "" if wins else "none", f"{wins:,}", style=f"--share:{wins / most}")
    label = Plural(
        "Won in {count} guess: {wins:,}", "Won in {count} guesses: {wins:,}", turn, wins=wins
    )
    return element("li", "", element("span", "", str(turn)), bar, aria_label=say(label))
