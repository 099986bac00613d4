"""Play: the game on the board, its hints, and the turn of the day."""

from datetime import date
from enum import Enum, auto

from wordle.app.address import Address
from wordle.app.controller import Command, Link, Note, Tone, ViewController
from wordle.app.play.addresses import pasted_challenge, play_address
from wordle.app.play.greeting import greeting
from wordle.app.play.lobby import Lobby
from wordle.app.play.results import last_turn_spoken, outcome
from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.errors import PuzzleError, WordleError
from wordle.game.puzzles import OneAnswer, Puzzle
from wordle.message import Joined, Message
from wordle.rule.language import Word
from wordle.rule.reasons import why
from wordle.rule.rules import Mode
from wordle.rule.scoring import Row
from wordle.saves.record import ChallengeId, DailyId, PracticeId
from wordle.words.dates import spelled
from wordle.words.lexicon import MAX_LETTERS
from wordle.words.meanings import Meaning, meaning_in

_THINKING = Note(Message("Thinking…"), important=True)


class Move(Enum):
    """What has just happened, for the view to animate."""

    SCORED = auto()
    REFUSED = auto()
    RESIGNED = auto()


class PlayController(ViewController):
    def __init__(self, site: Site) -> None:
        super().__init__("play")
        self.site, self.lobby = site, Lobby(site)
        self.session: Session | None = None  # It is None at an address that gives no game.
        self.number = 0  # A daily game's number.
        self.composing = ""  # Letters that an input method has not finished.
        self.move: Move | None = None  # The view clears this once it has shown it.
        self.last_challenge: Address | None = None
        self.board = 0  # The board that the chosen tile is on.
        self.saves_version = 0  # It goes up whenever the statistics may have changed.
        self._warned_of_storage = False
        self._meanings: str | None = None

    @property
    def day(self) -> date | None:
        """The day that the game on the board belongs to, if it is a daily one."""
        puzzle_id = self.session.record.id if self.session else None
        return puzzle_id.day if isinstance(puzzle_id, DailyId) else None

    @property
    def puzzle(self) -> type[Puzzle]:
        return self.session.record.puzzle if self.session else OneAnswer

    @property
    def daily_puzzle(self) -> type[Puzzle]:
        """The puzzle that Archive and Practice lead to."""
        return self.puzzle if self.puzzle.is_fixed else OneAnswer

    @property
    def title(self) -> Message | None:
        """Which game of its kind this is."""
        if not (session := self.session):
            return None
        if session.lesson:
            return session.lesson.place
        if self.day:
            day = spelled(self.day, short=True)
            numbered = Message("No. {number:,} · {day}", number=self.number, day=day)
            return day if self.puzzle.title else numbered
        if isinstance(session.record.id, ChallengeId):
            return Message("A friend’s word")
        return Message("Practice") if self.puzzle.is_fixed else None

    @property
    def typed_letters(self) -> tuple[str, ...]:
        return self.session.draft_with(self.composing).letters if self.session else ()

    @property
    def known_answer(self) -> Word | None:
        game = self.session.game if self.session else None
        return game.answers[self.board] if game and game.over else None

    @property
    def meanings(self) -> list[tuple[Word, Meaning | None]]:
        """Each answer of a finished game, with its meaning once that is known."""
        game = self.session.game if self.session else None
        answers = game.answers if game and game.over else ()
        return [(answer, meaning_in(self._meanings or "", answer)) for answer in answers]

    async def open(self, address: Address) -> None:
        before = self.session
        try:
            session = await self.lobby.session_at(address, before.record if before else None)
        except WordleError as error:
            self.session = None
            self.set_note(Note.problem(error.message))
            return
        match session.record.id:
            case DailyId(day):
                self.number = (await self.site.schedule()).number(day)
            case PracticeId():
                self.set_address(self.lobby.address_of(session.record))
            case ChallengeId():
                self.last_challenge = self.lobby.address_of(session.record)
        if session.lesson:
            self.set_address(session.lesson.address)
        if before and before.record.id == session.record.id:
            before.lesson = session.lesson  # Its teacher may have edited it.
            self.on_saves_changed()  # The game is on the board already, so its draft and hint stay.
            if self.note is _THINKING:
                self.on_hint()  # Opening the address dropped the job.
        else:
            self.session, self.move, self.speech, self.board = session, None, None, 0
            self.set_note(greeting(session, self.lobby))
        self._look_up_meanings()

    def reopen(self) -> None:
        """Starts again from the saves, after the game on the board has been deleted from them."""
        self.session = None
        self.begin(lambda: self.open(self.address))

    async def resume(self) -> None:
        if self.session and not self._day_is_over_untouched(self.session):
            self.on_saves_changed()
        else:
            today = play_address(self.daily_puzzle)
            self.set_address(today)
            await self.open(today)

    def unaddressed(self) -> list[Command]:
        return [Command("key", (self.session.draft,))] if self.session else []

    def reason(self, row: int, place: int) -> Message | None:
        if not self.session:
            return None
        return why(self.session.game.boards[self.board][row], place, self.known_answer)

    def row_to_explain(self) -> tuple[int, Row] | None:
        """With several boards, it is only ever a row that the player has chosen."""
        boards = self.session.game.boards if self.session else ()
        if self.chosen:
            return self.chosen[0], boards[self.board][self.chosen[0]]
        missed = [pair for pair in enumerate(boards[0]) if not pair[1].solved] if boards else []
        return missed[-1] if missed and len(boards) == 1 else None

    def on_point(self, row: int, place: int, board: int = 0) -> None:
        if not self.note.important:
            self.on_select(row, place, board)

    def on_select(self, row: int, place: int, board: int = 0) -> None:
        self.board = board
        super().on_select(row, place)

    def _storage_warning(self) -> Message | None:
        """It is given once, the first time that a game could not be saved."""
        if self._warned_of_storage or not self.site.store.failing:
            return None
        self._warned_of_storage = True
        return Message("This browser cannot save your games here. You can still play.")

    def on_key(self, text: str) -> None:
        """Takes one or more letters."""
        self.composing = ""
        if session := self._editing():
            session.type(text)

    def on_compose(self, text: str) -> None:
        self.composing = text

    def on_erase(self) -> None:
        if session := self._editing():
            session.erase()

    def on_enter(self) -> None:
        if self.session and not self.session.game.over:
            self.guess(self.session.draft)

    def guess(self, text: str) -> None:
        if not (session := self.session):
            return
        try:
            session.submit(text)
        except WordleError as error:
            self.move = Move.REFUSED
            self.set_note(Note.problem(error.message))
        else:
            self._moved(Move.SCORED, last_turn_spoken(session.game), outcome(session.game))

    def on_paste(self, text: str) -> None:
        """Takes a friend's link or code, or else a word."""
        try:
            self.destination = pasted_challenge(text, self.site.edition.added_language)
        except PuzzleError as error:
            if len(text.strip()) <= MAX_LETTERS:
                self.on_key(text)
            else:
                self.set_note(Note.problem(error.message))

    def on_mode(self, mode: str) -> None:
        if self.session and self.session.can_change_mode:
            self.lobby.prefer(Mode(mode))
            self.session.set_mode(Mode(mode))

    def on_length(self, length: str) -> None:
        self.destination = play_address(self.puzzle, practice=length)

    def on_practise(self) -> None:
        self.destination = play_address(self.daily_puzzle, practice="")

    def on_hint(self) -> None:
        if self.session and self.session.has_hints:
            self.set_note(_THINKING)
            self.begin(self._hint)

    def on_resign(self) -> None:
        if self.session:
            self.session.resign()
            self._moved(Move.RESIGNED, outcome(self.session.game))

    def on_saves_changed(self) -> None:
        """Another tab has played, or a history has been imported."""
        self.saves_version += 1
        if session := self.session:
            guesses = session.game.guesses
            session.catch_up()
            if session.game.guesses != guesses:
                self.job = None  # A hint on its way would be for the turn before.
                self.set_note(Note())
            self._look_up_meanings()

    def on_tick(self) -> None:
        """At midnight, an untouched game gives way to the new day's. A begun one stays."""
        if not (session := self.session) or not self._day_is_over():
            return
        if self._day_is_over_untouched(session):
            self.destination = play_address(self.puzzle)
        else:
            self.set_address(self.lobby.address_of(session.record))
            link = Link(Message("Play today’s word"), play_address(self.puzzle))
            self.set_note(Note(Message("A new day has begun."), important=True, link=link))

    def _day_is_over(self) -> bool:
        return not self.address.has("day") and self.day not in (None, self.site.now().day)

    def _day_is_over_untouched(self, session: Session) -> bool:
        return self._day_is_over() and not (session.game.guesses or session.draft)

    def _editing(self) -> Session | None:
        """The row is about to change, so a refusal of it no longer holds."""
        if self.session and self.note.tone is Tone.PROBLEM:
            self.set_note(Note())
        return self.session

    def _moved(self, move: Move, *news: Message | None) -> None:
        self.move, self.job, self.speech = move, None, Joined(news)
        if self.session and self.session.game.over:
            self.site.keep_storage()  # A browser that asks the player now interrupts no game.
        warning = self._storage_warning()
        self.set_note(Note(warning, important=bool(warning)))
        self._look_up_meanings()

    def _look_up_meanings(self) -> None:
        """They load only once a game is over."""
        if self.session and self.session.game.over and self._meanings is None:
            self.begin(self._load_meanings)

    async def _load_meanings(self) -> None:
        self._meanings = await self.site.meanings_text()

    async def _hint(self) -> None:
        await self.site.load("hints")
        from wordle.app.play.hints import next_hint

        if session := self.session:
            hint = await next_hint(self.site, session)
            session.count_hint(hint.id, hint.message)
            self.set_note(Note(hint.message, Tone.REASON, important=True))
