"""Finds or starts the game that an address asks for."""

from datetime import date, timedelta

from wordle.app.address import Address
from wordle.app.play.addresses import challenge_address, day_address
from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.errors import PuzzleError
from wordle.message import Message, one_of
from wordle.rule.rules import Mode
from wordle.saves.record import ChallengeId, DailyId, Kind, PracticeId, PuzzleId, Record
from wordle.saves.saves import Saves
from wordle.words.challenge import Challenge, read_challenge
from wordle.words.dates import spelled
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import parse_day

# Where a length has no more words than this, practice draws from the site's whole list.
_SHORT_LIST = 50


class Lobby:
    def __init__(self, site: Site) -> None:
        self._site, self.saves = site, Saves(site.store)

    @property
    def preferred_mode(self) -> Mode:
        stored = self._site.store.get("mode")
        return next((mode for mode in Mode if mode == stored), Mode.NORMAL)

    def prefer(self, mode: Mode) -> None:
        self._site.store.put("mode", mode)

    async def session_at(self, address: Address, current: Record | None) -> Session:
        """Raises `PuzzleError` if the address gives no game. `current` is the game on the board."""
        checked = True
        if address.has("puzzle"):
            challenge = read_challenge(address.get("puzzle"))
            record, checked = self.challenge(challenge), challenge.listed
        elif address.has("practice"):
            record = await self._practice(address, current)
        else:
            record = await self._daily(
                parse_day(address.get("day")) if address.has("day") else None
            )
        length = self.length_of(record)
        if checked and length not in self._site.edition.any_guess:
            lexicon = await self._site.lexicon(length)
        else:
            lexicon = Lexicon(length, {}, language=self._site.language)
        session = Session(record, lexicon, self._site)
        session.set_mode(self.preferred_mode)
        return session

    def challenge(self, challenge: Challenge) -> Record:
        puzzle_id = ChallengeId(challenge.token)
        return self.saves.load(puzzle_id) or self._new(puzzle_id, challenge.answer)

    def yesterday_unfinished(self) -> Record | None:
        record = self.saves.load(DailyId(self._site.now().day - timedelta(1)))
        return record if record and record.moves and not record.over else None

    def today_is_done(self) -> bool:
        record = self.saves.load(DailyId(self._site.now().day))
        return bool(record and record.over)

    def length_of(self, record: Record) -> int:
        return record.words(self._site.language)[0].length

    def address_of(self, record: Record) -> Address:
        """The address that reopens exactly this game."""
        match record.id:
            case DailyId(day):
                return day_address(day)
            case PracticeId(serial):
                return Address(
                    "play", [("practice", str(self.length_of(record))), ("game", serial)]
                )
            case ChallengeId(token):
                return challenge_address(token)

    async def _daily(self, day: date | None) -> Record:
        """With no `day`, it is today's."""
        if not self.saves.load(DailyId(day or self._site.now().day)):
            # A stale copy of the site could set a word that nobody else has, for good.
            await self._site.confirm_release()
        schedule, today = await self._site.schedule(), self._site.now().day
        puzzle_id = DailyId(day or today)
        # A saved game opens even if the clock has since been set back past it.
        if saved := self.saves.load(puzzle_id):
            return saved
        if puzzle_id.day > today:
            raise PuzzleError(
                Message(
                    "The word for {day} is not out yet. Do come back then.",
                    day=spelled(puzzle_id.day),
                )
            )
        return self._new(puzzle_id, schedule.word(puzzle_id.day))

    async def _practice(self, address: Address, current: Record | None) -> Record:
        """The game that is named, or else the latest unfinished one, or else a new one."""
        named = PracticeId(address.get("game"))
        if saved := self.saves.load(named):
            return saved
        last = current if current and current.id.kind is Kind.PRACTICE else None
        wanted = self._length_asked(address.get("practice"))
        length = wanted or (self.length_of(last) if last else None)
        on_the_board = [last] if last and not last.over else []
        for record in [*on_the_board, *self.saves.unfinished(Kind.PRACTICE)]:
            if length in (None, self.length_of(record)):
                return record
        words = await self._practice_words(length, any_length=bool(last and not wanted))
        words = [word for word in words if not (last and word in last.answers)] or words
        serial = f"{self._site.now().milliseconds}-{int(self._site.random() * 10**6)}"
        return self._new(PracticeId(serial), words[int(self._site.random() * len(words))])

    async def _practice_words(self, length: int | None, *, any_length: bool) -> list[str]:
        answers = (await self._site.lexicon(length or self._site.edition.length)).answers
        if not answers or (any_length and len(answers) <= _SHORT_LIST):
            return list((await self._site.schedule()).eras[-1].words)
        return list(answers)

    def _length_asked(self, text: str) -> int | None:
        lengths = self._site.edition.lengths
        if text and text not in map(str, lengths):
            raise PuzzleError(
                Message("Practice words have {lengths} letters.", lengths=one_of(lengths))
            )
        return int(text) if text else None

    def _new(self, puzzle_id: PuzzleId, answer: str) -> Record:
        today, now = self._site.now()
        return Record(puzzle_id, (self._site.language.key(answer),), today, now, now)
