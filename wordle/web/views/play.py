"""The Play view: its board, its keys, and the buttons that open its dialogs."""

from pyscript import window

from wordle.app.controller import Controller
from wordle.app.play.archive import ArchiveController
from wordle.app.play.challenge import ChallengeController
from wordle.app.play.controller import Move, PlayController
from wordle.app.play.results import shared_result
from wordle.app.play.session import Session
from wordle.app.play.statistics import StatisticsController
from wordle.app.play.unfinished import unfinished_games
from wordle.rule.rules import CLASSIC
from wordle.web.board import DrawnRow, TileGrid
from wordle.web.dialogs.archive import ArchiveDialog, UnfinishedDialog
from wordle.web.dialogs.challenge import ChallengeDialog
from wordle.web.dialogs.dialog import Confirmation, Dialog, open_dialogs
from wordle.web.dialogs.statistics import StatisticsDialog
from wordle.web.dom import listen
from wordle.web.palette import palette, say
from wordle.web.protocols import Element, Event
from wordle.web.sharing import share, toast
from wordle.web.site import site
from wordle.web.tasks import Latest
from wordle.web.view import View
from wordle.web.views.play_parts import Keyboard, animate, draw_clock, draw_controls


class HelpDialog(Dialog[Controller]):
    name = "help"


class ResignationDialog(Confirmation):
    name = "resign"


class PlayView(View[PlayController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, PlayController(site))
        self._board = TileGrid.with_reasons(self.find("[data-board]"), self.tell)
        self._keyboard = Keyboard(root)
        self._scored: list[DrawnRow] = []
        self._ticking = Latest()
        self._on_show = False
        listen(window, "storage", self._stored)

    def opened(self) -> None:
        self._on_show = True
        self._ticking.after(1, self._tick)

    def leave(self) -> None:
        super().leave()
        self._on_show = False
        self._ticking.cancel()

    def draw(self) -> None:
        state, session = self.controller, self.controller.session
        if self.changed("game", session and session.record):
            draw_controls(self, state)
            self._keyboard.paint(session.game.key_marks if session else {})
            self._scored = [DrawnRow.of(*row) for row in session.game.rows] if session else []
        self._board.draw(self._rows(session), state.chosen)
        # A screen reader finds the row being typed here.
        self.set("[data-sink]", "placeholder", session.draft if session else None)
        if session and (move := state.move):
            state.move = None
            self._show_move(move, session)

    def on_help(self) -> None:
        HelpDialog(Controller())

    def on_ask_to_resign(self) -> None:
        ResignationDialog(self.controller.on_resign)

    def on_statistics(self) -> None:
        StatisticsDialog(StatisticsController(self.controller), self)

    def on_challenge(self) -> None:
        ChallengeDialog(ChallengeController(self.controller))

    def on_unfinished(self) -> None:
        UnfinishedDialog(unfinished_games(self.controller.lobby))

    async def on_archive(self) -> None:
        first_day = (await site.schedule()).first_day
        ArchiveDialog(ArchiveController(site, first_day, self.controller.day or site.now().day))

    async def on_share(self) -> None:
        if session := self.controller.session:
            await share(say(shared_result(site, session, self.controller.number, palette.squares)))

    def _rows(self, session: Session | None) -> list[DrawnRow]:
        if not session:
            return [DrawnRow(length=site.edition.length)] * CLASSIC.turns
        game = session.game
        blank = DrawnRow(length=game.answer.length, direction=game.answer.direction)
        typed = blank._replace(letters=self.controller.typed_letters, style="current")
        rows = [*self._scored, *([] if game.over else [typed])]
        return rows + [blank] * (game.rules.turns - len(rows))

    def _show_move(self, move: Move, session: Session) -> None:
        game = session.game
        if move is Move.SCORED:
            animate(self._board.row(len(game.rows) - 1), "flip")
        elif move is Move.REFUSED and not game.over:
            animate(self._board.row(len(game.rows)), "shake")
        if warning := self.controller.storage_warning():
            toast(warning, 6)
        if game.over:
            self.find('[data-action="share"]').focus(focusVisible=False)

    def _stored(self, _: Event) -> None:
        if self._on_show:
            self.tell("saves_changed")

    def _tick(self) -> None:
        self._ticking.after(1, self._tick)
        draw_clock(self, self.controller)
        if not open_dialogs:  # A new day's game would close them, and lose what is typed there.
            self.tell("tick")


VIEW = PlayView
