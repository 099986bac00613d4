"""The Statistics dialog, with export and import."""

from collections.abc import Callable

from wordle.errors import WordleError
from wordle.game.history import check_size, export_history, import_history
from wordle.game.statistics import statistics
from wordle.rule.phrases import count_of
from wordle.web import browser
from wordle.web.dom import Element, element, listen, set_text
from wordle.web.notices import Dialog
from wordle.web.play.puzzles import saves
from wordle.web.tasks import spawn


class StatisticsDialog(Dialog):
    name = "statistics"

    def __init__(self, imported: Callable[[], object]) -> None:
        super().__init__()
        self._imported = imported
        self._kind = "daily"
        self._file = self.find("input")
        listen(self._file, "change", lambda _: spawn(self._import()))

    def show(self, kind: str) -> None:
        self._note("")
        self.on_kind(kind)
        self.open()

    def on_kind(self, kind: str) -> None:
        self._kind = kind
        found = statistics(saves.games(kind), browser.today())
        self.choose_tab(kind)
        figures = (f"{found.played:,}", f"{found.win_percent}%", found.streak, found.best_streak)
        for cell, figure in zip(self.root.querySelectorAll("dd"), figures, strict=True):
            cell.textContent = str(figure)
        most = max(found.wins) or 1
        self.find(".bars").replaceChildren(
            *(_bar(turn, wins, most) for turn, wins in enumerate(found.wins, 1))
        )

    def on_export(self) -> None:
        blob = browser.text_blob(export_history(saves, browser.edition.id), "application/json")
        browser.download(f"wordle-history-{browser.today()}.json", blob)

    def on_choose_file(self) -> None:
        self._file.click()

    async def _import(self) -> None:
        if not (file := self._file.files.item(0)):
            return
        try:
            check_size(file.size)
            note = import_history((await file.arrayBuffer()).to_bytes(), saves, browser.edition.id)
        except WordleError as error:
            self._note(str(error), problem=True)
        else:
            unsaved = " Storage is full or denied, so keep the file." * saves.store.failing
            self._note(note + unsaved)
            self.on_kind(self._kind)
            self._imported()
        self._file.value = ""  # or choosing the same file again would do nothing

    def _note(self, text: str, *, problem: bool = False) -> None:
        self.find(".note").classList.toggle("problem", problem)
        set_text(self.find(".note"), text)


def _bar(turn: int, wins: int, most: int) -> Element:
    bar = element("b", "" if wins else "none", f"{wins:,}", style=f"--share:{wins / most}")
    label = f"{count_of(turn, 'guess', 'guesses')}: {count_of(wins, 'win')}"
    return element("li", "", element("span", "", str(turn)), bar, aria_label=label)
