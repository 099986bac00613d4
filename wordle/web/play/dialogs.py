"""Play's small dialogs, and the buttons that open a dialog or the share sheet."""

from collections.abc import Callable
from datetime import date
from functools import cached_property

from wordle.game.share import share_text
from wordle.game.state import Game
from wordle.web import browser, notices
from wordle.web.dom import Element, route_actions
from wordle.web.palette import high_contrast
from wordle.web.play import puzzles
from wordle.web.play.archive import Archive
from wordle.web.play.challenge import ChallengeDialog
from wordle.web.play.statistics import StatisticsDialog


class Help(notices.Dialog):
    name = "help"


class Resignation(notices.Dialog):
    name = "resign"

    def ask(self, resign: Callable[[], None]) -> None:
        self._resign = resign
        self.open()

    def on_confirm(self) -> None:
        self.on_close()
        self._resign()


class Dialogs:
    def __init__(
        self, root: Element, game: Callable[[], Game | None], imported: Callable[[], object]
    ) -> None:
        self._game, self._imported = game, imported
        self.last_challenge = ""
        route_actions(root, self)

    @cached_property
    def _statistics(self) -> StatisticsDialog:
        return StatisticsDialog(self._imported)

    async def on_share(self) -> None:
        if not (game := self._game()):
            return
        name = f"{browser.edition.title} {await puzzles.name(game)}"
        link = browser.public_address() if game.kind == "daily" else ""
        if game.kind == "challenge":
            link = puzzles.invitation(game.ref, labelled=True)
        await notices.share(share_text(game, name, link, high_contrast=high_contrast()))

    async def on_archive(self) -> None:
        game = self._game()
        day = date.fromisoformat(game.ref) if game and game.kind == "daily" else browser.today()
        Archive.shared().show((await puzzles.schedule()).first_day, day)

    def on_challenge(self) -> None:
        on_it = (game := self._game()) and game.ref == self.last_challenge
        ChallengeDialog.shared().show("" if on_it else self.last_challenge)

    def on_statistics(self) -> None:
        self._statistics.show(game.kind if (game := self._game()) else "daily")

    def on_help(self) -> None:
        Help.shared().open()
