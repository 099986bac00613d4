"""Turns events into calls on a session, and has the result drawn."""

from pyscript import window

from wordle.errors import GuessError, PuzzleError
from wordle.game.challenge import read_challenge
from wordle.game.session import Session
from wordle.game.state import Game
from wordle.text.rows import spoken
from wordle.web import address, browser, notices
from wordle.web.board import Board
from wordle.web.dom import Element, Event, element, listen
from wordle.web.loader import web_module
from wordle.web.play import puzzles
from wordle.web.play.challenge import play
from wordle.web.play.dialogs import Dialogs, Resignation
from wordle.web.play.keys import Keys
from wordle.web.play.puzzles import lobby
from wordle.web.play.screen import Screen, outcome
from wordle.web.tasks import Latest
from wordle.web.view import View
from wordle.words.lexicon import MAX_LETTERS


class PlayView(View):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._board = Board(self.find("[data-board]"), point=self._explain)
        self._keys = Keys(root, self)
        self._screen = Screen(root, self._board, self._keys)
        self._session: Session | None = None
        self._ticking = Latest()
        self._hinting = Latest()
        self._warned = False
        self._dialogs = Dialogs(root, self._game, self._catch_up)
        if (chosen_early := self.find(".mode").value) != "normal":
            lobby.prefer(chosen_early)
        listen(self.find(".about"), "change", self._chosen)
        listen(window, "storage", lambda _: self._catch_up())

    def _game(self) -> Game | None:
        return self._session.game if self._session else None

    async def show(self, at: address.Address) -> None:
        before, self._session = self._session, None
        try:
            session = await puzzles.open_session(at)
        except PuzzleError as error:
            address.last_places.pop("play", None)
            self._screen.draw_nothing()
            self.say(str(error), "problem")
            return
        game = session.game
        self._screen.draw_name(game, await puzzles.name(game))
        if before and (before.game.kind, before.game.ref) == (game.kind, game.ref):
            session.draft = before.draft
        self._session = session
        if game.kind == "practice":
            address.write("play", puzzles.parameters(game))
        elif game.kind == "challenge":
            self._dialogs.last_challenge = game.ref
        self._screen.draw(session)
        self._greet(session)
        self._tick()
        if not address.embedded():
            self._keys.focus()

    def leave(self) -> None:
        self._ticking.cancel()
        self._hinting.cancel()

    def on_key(self, key: str) -> None:
        if not (session := self._session) or session.game.over:
            return
        if key == "Enter":
            self._submit(session)
            return
        if key == "Backspace":
            session.erase()
        else:
            session.type(key)
        self._screen.draw(session)

    def rewrite(self, text: str) -> None:
        if self._session:
            self._session.write(text)
            self._screen.draw(self._session)

    def take_pasted(self, text: str) -> bool:
        try:
            play(read_challenge(text).token)
        except PuzzleError as error:
            if len(text.strip()) <= MAX_LETTERS:
                return False
            self.say(str(error), "problem")
        return True

    async def on_practise(self) -> None:
        length = await puzzles.next_length(self._game())
        address.go(address.fragment("play", [("practice", str(length))]))

    def on_hint(self) -> None:
        self._keys.focus()
        if self._session:
            self._hinting.run(self._hint(self._session))

    async def _hint(self, session: Session) -> None:
        self.say("Thinking…")
        text = await (await web_module("hints")).hint_for(session.game, session.hint_level)
        session.count_hint()
        self.say(text, "reason")

    def on_resign(self) -> None:
        Resignation.shared().ask(self._resign)

    def _resign(self) -> None:
        if self._session:
            self._session.resign()
            self._played(self._session, "")

    def on_device_keyboard(self) -> None:
        self._keys.open_device_keyboard()

    def _greet(self, session: Session) -> None:
        game = session.game
        self._board.choose(None)
        self.say("Tap or point at a tile to see why it has its colour." if game.moves else "")
        if not game.over and session.accepted is None:
            unlisted = game.length not in browser.edition.any_guess
            reason = "This word is not in the list, so any" if unlisted else "Any"
            self.say(f"{reason} {game.length} letters are accepted as a guess.")
        earlier = lobby.left_unfinished() if game.kind == "daily" and not game.moves else None
        if earlier and earlier.ref != game.ref:
            link = address.fragment("play", puzzles.parameters(earlier))
            self.find(".why").append(" ", element("a", "", "Finish yesterday’s game", href=link))

    def _submit(self, session: Session) -> None:
        try:
            session.submit()
        except GuessError as error:
            self._screen.draw(session)
            self.say(str(error), "problem")
            if not session.game.over:
                self._screen.animate(len(session.game.moves), "shake")
            return
        self._played(session, str(spoken(session.game.rows[-1])))
        self._screen.animate(len(session.game.moves) - 1, "flip")

    def _played(self, session: Session, news: str) -> None:
        self._hinting.cancel()
        self._screen.draw(session)
        self._board.choose(None)
        self.say("")
        notices.speak(f"{news} {outcome(session.game)}".strip())
        if session.game.over:
            self.find('[data-action="share"]').focus(focusVisible=False)
        if browser.store.failing and not self._warned:
            self._warned = True
            notices.toast("This browser cannot save your games here. You can still play.", 6)

    def _explain(self, number: int, place: int) -> None:
        if self._session:
            self._board.choose((number, place))
            self.say(self._session.why(number, place), "reason")

    def _chosen(self, event: Event) -> None:
        value = event.target.value
        if event.target.matches(".length"):
            address.go(address.fragment("play", [("practice", value)]))
            return
        lobby.prefer(value)
        if self._session:
            self._session.set_mode(value)
            self._screen.draw(self._session)

    def _catch_up(self) -> None:
        if self._session and self.root.isConnected:
            self._session.catch_up()
            self._screen.draw(self._session)

    def _tick(self) -> None:
        if not (session := self._session):
            return
        self._ticking.after(1, self._tick)
        game = session.game
        self._screen.draw_clock(game)
        following_today = game.kind == "daily" and not address.Address().has("day")
        if following_today and game.ref != browser.today().isoformat():
            if game.moves or session.draft:
                # Midnight: the address now names the day, so that a reload keeps this game.
                address.write("play", puzzles.parameters(game))
                self.say("A new day has begun. ")
                self.find(".why").append(element("a", "", "Play today’s word", href="#play"))
            else:
                self._ticking.run(self.show(address.Address()))
