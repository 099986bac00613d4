"""Finds or starts the game that an address asks for."""

from datetime import date, timedelta

from wordle.app.address import Address
from wordle.app.play.addresses import day_address, play_address, puzzle_at
from wordle.app.play.links import challenge_address
from wordle.app.play.practice import practice_game
from wordle.app.play.session import Lesson, Session
from wordle.app.site import Site
from wordle.errors import PuzzleError
from wordle.game.puzzles import PUZZLES, OneAnswer, Puzzle
from wordle.message import Message
from wordle.rule.rules import Mode
from wordle.saves.record import ChallengeId, DailyId, ListId, PracticeId, Record, Variant
from wordle.saves.saves import Saves
from wordle.words.challenge import Challenge, read_challenge
from wordle.words.dates import spelled
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import parse_day


class Lobby:
    def __init__(self, site: Site) -> None:
        self.site, self.saves = site, Saves(site.store)

    @property
    def preferred_mode(self) -> Mode:
        stored = self.site.store.get("mode")
        return next((mode for mode in Mode if mode == stored), Mode.NORMAL)

    def prefer(self, mode: Mode) -> None:
        self.site.store.put("mode", mode)

    def variant(self, puzzle: type[Puzzle] = OneAnswer) -> Variant:
        return Variant(puzzle.name, self.site.edition.added_language)

    async def session_at(self, address: Address, current: Record | None) -> Session:
        """Raises a `WordleError` if the address gives no game. `current` is on the board now."""
        if address.has("list"):
            return await self._lesson(address)
        if address.has("puzzle"):
            challenge = read_challenge(address.get("puzzle"))
            record = self.challenge(challenge)
            lexicon = await self._lexicon(record, listed=challenge.listed)
            answer = self.site.language.word(challenge.answer)
            return self._session(record, lexicon.with_spelling(answer))
        self.site.require_words()
        puzzle = puzzle_at(address)
        if address.has("practice") or not puzzle.is_fixed:
            record = await practice_game(self.site, address, self.variant(puzzle), current)
        else:
            day = parse_day(address.get("day")) if address.has("day") else None
            record = await self._daily(day, self.variant(puzzle))
        return self._session(record, await self._lexicon(record))

    def challenge(self, challenge: Challenge) -> Record:
        puzzle_id = ChallengeId(challenge.token, self.variant())
        answer = self.site.language.key(challenge.answer)
        return self.saves.load(puzzle_id) or Record.new(puzzle_id, [answer], *self.site.now())

    def yesterday_unfinished(self, puzzle: type[Puzzle]) -> Record | None:
        yesterday = self.site.now().day - timedelta(1)
        record = self.saves.load(DailyId(yesterday, self.variant(puzzle)))
        return record if record and record.moves and not record.over else None

    def today_is_done(self, puzzle: type[Puzzle] = OneAnswer) -> bool:
        record = self.saves.load(DailyId(self.site.now().day, self.variant(puzzle)))
        return bool(record and record.over)

    def address_of(self, record: Record) -> Address:
        """The address that reopens exactly this game."""
        match record.id:
            case DailyId(day):
                return day_address(day, record.puzzle)
            case PracticeId(serial):
                length = record.length(self.site.language)
                return play_address(record.puzzle, practice=length, game=serial)
            case ChallengeId(token):
                return challenge_address(token)
            case ListId(word=word):
                return play_address(list=self.site.store.get(record.id.token_key) or "", word=word)

    async def _lesson(self, address: Address) -> Session:
        await self.site.load("lessons")
        from wordle.app.play.lesson import ListLesson

        lesson = ListLesson(self.site, address)
        lexicon = await self._lexicon(lesson.record, listed=lesson.checks_guesses)
        return self._session(lesson.record, lexicon.with_spelling(lesson.answer), lesson)

    def _session(self, record: Record, lexicon: Lexicon, lesson: Lesson | None = None) -> Session:
        session = Session(record, lexicon, self.site, lesson)
        session.set_mode(self.preferred_mode)
        return session

    async def _lexicon(self, record: Record, *, listed: bool = True) -> Lexicon:
        """`listed` is whether guesses must be in the word list, if the site has one."""
        length = record.length(self.site.language)
        if not listed:
            return Lexicon(length, {}, language=self.site.language)
        lexicon = await self.site.lexicon(length)
        return lexicon._replace(weights={}) if length in self.site.edition.any_guess else lexicon

    async def _daily(self, day: date | None, variant: Variant) -> Record:
        """With no `day`, it is today's."""
        if not self.saves.load(DailyId(day or self.site.now().day, variant)):
            # A stale copy of the site could set a word that nobody else has, for good.
            await self.site.confirm_release()
        schedule, (today, now) = await self.site.schedule(), self.site.now()
        puzzle_id, language = DailyId(day or today, variant), self.site.language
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
        words = schedule.words(puzzle_id.day, PUZZLES[variant.puzzle].boards, language)
        return Record.new(puzzle_id, map(language.key, words), today, now)
