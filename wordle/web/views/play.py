"""The Play view. It times what a move reveals, and opens the dialogs."""

from pyscript import window

from wordle.app.controller import Controller
from wordle.app.play.archive import ArchiveController
from wordle.app.play.challenge import ChallengeController
from wordle.app.play.controller import Move, PlayController
from wordle.app.play.results import shared_result
from wordle.app.play.statistics import StatisticsController
from wordle.app.play.unfinished import unfinished_games
from wordle.web.dialogs.archive import ArchiveDialog, UnfinishedDialog
from wordle.web.dialogs.challenge import ChallengeDialog
from wordle.web.dialogs.dialog import Confirmation, Dialog, open_dialogs
from wordle.web.dialogs.statistics import StatisticsDialog
from wordle.web.dom import element, listen
from wordle.web.palette import palette, say
from wordle.web.play.bar import draw_controls
from wordle.web.play.boards import Boards
from wordle.web.play.keyboard import Keyboard
from wordle.web.play.result import draw_clock, draw_meanings, draw_result
from wordle.web.protocols import Element, Event
from wordle.web.sharing import copy, share
from wordle.web.site import site
from wordle.web.tasks import Latest
from wordle.web.view import View


class HelpDialog(Dialog[Controller]):
    name = "help"


class ResignationDialog(Confirmation):
    name = "resign"


class PlayView(View[PlayController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, PlayController(site))
        self._boards = Boards(self.find(".boards"), self.tell)
        self._keyboard = Keyboard(self.find(".keyboard"))
        self._ticking, self._reveal = Latest(), Latest()
        self._on_show = self._revealing = False
        listen(window, "storage", self._stored)

    def opened(self) -> None:
        self._on_show = True
        self._ticking.after(1, self._tick)

    def leave(self) -> None:
        super().leave()
        self._on_show = self._revealing = False
        self._ticking.cancel()
        self._reveal.cancel()

    def draw(self) -> None:
        state, session = self.controller, self.controller.session
        if self.changed("game", session and session.record):
            self._boards.take(game := session.game if session else None)
            self._keyboard.take(game)
        self._boards.draw(state.typed_letters, state.board, state.chosen)
        # A screen reader finds the row being typed here.
        self.set("[data-sink]", "placeholder", session.draft if session else None)
        move, state.move = state.move, None
        if move is Move.REFUSED:
            self._boards.shake()
        elif move:
            if move is Move.SCORED:
                self._boards.start_turning()
            self._revealing = True
            self._reveal.run(self._reveal_move())
        if not self._revealing:
            self._draw_revealed()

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
        state, first_day = self.controller, (await site.schedule()).first_day
        variant = state.lobby.variant(state.daily_puzzle)
        ArchiveDialog(ArchiveController(site, variant, first_day, state.day or site.now().day))

    async def on_share(self) -> None:
        if session := self.controller.session:
            await share(say(shared_result(self.controller.lobby, session, palette.squares)))

    async def on_copy_summary(self) -> None:
        if (session := self.controller.session) and session.lesson:
            await copy(say(session.lesson.summary()))

    async def _reveal_move(self) -> None:
        """The keys wait for the tiles, and the result for the moment of a win or a loss."""
        await self._boards.turn()
        self._keyboard.paint()
        if ended := bool(self.controller.session and self.controller.session.game.over):
            await self._boards.mark_the_end()
        self._revealing = False
        self.refresh()
        if ended and not open_dialogs:
            leading = self.root.querySelector(".next .primary, .result .primary:not([hidden])")
            (leading or self.find('[data-action="copy_summary"]')).focus(focusVisible=False)

    def _draw_revealed(self) -> None:
        state, session = self.controller, self.controller.session
        if self.changed("revealed", (session and session.record, state.saves_version)):
            playing = session and not session.game.over
            self._boards.settle()
            self._keyboard.paint()
            draw_controls(self, state)
            self.set("", "data-stage", "playing" if playing else "over" if session else "gameless")
            self.show(".keyboard", playing)
            self.show(".result", not playing)
            if not playing:
                draw_result(self, state)
        if self.changed("meanings", meanings := state.meanings):
            draw_meanings(self, meanings)
        if self.changed("hints", hints := list(session.hints_this_turn) if session else []):
            self.show(".hints", hints)
            self.find(".hints ul").replaceChildren(*(element("li", "", say(h)) for h in hints))
        self.draw_reasons()

    def _stored(self, _: Event) -> None:
        if self._on_show:
            self.tell("saves_changed")

    def _tick(self) -> None:
        self._ticking.after(1, self._tick)
        draw_clock(self, self.controller)
        if not open_dialogs:  # A new day's game would close them, and lose what is typed there.
            self.tell("tick")


VIEW = PlayView
