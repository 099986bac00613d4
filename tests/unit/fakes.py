"""A site whose clock, storage and host the tests control, and a tab that drives a controller."""

import random
from datetime import date, datetime, timedelta
from urllib.parse import parse_qsl

from wordle.app.address import Address
from wordle.app.controller import Command
from wordle.app.edition import Edition
from wordle.app.inbox import Inbox, opening
from wordle.app.local_site import LocalSite, completed
from wordle.app.play.controller import PlayController
from wordle.app.site import Moment
from wordle.rule.language import ENGLISH
from wordle.rule.rules import Mode
from wordle.saves.record import DailyId, Record
from wordle.saves.store import MemoryStorage
from wordle.text.rows import digits
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import pack_for


class SmallStorage(MemoryStorage):
    """Holds no more than `room` characters, as a browser's does."""

    room = None

    def put(self, key, value):
        if (
            self.room is not None
            and sum(map(len, (self.entries | {key: value}).values())) > self.room
        ):
            return False
        return super().put(key, value)


class FakeSite(LocalSite):
    def __init__(self, now="2027-01-02T12:00", storage=None, language=ENGLISH, url=""):
        self.storage = storage or SmallStorage()
        self._pack = pack_for(language)
        edition = Edition("english", "Wordle", url, self._pack.lengths, 5)
        edition = edition.in_language(language.code, self._pack.lengths)
        super(LocalSite, self).__init__(edition, language, self.storage)
        self.clock, self.confirmations = datetime.fromisoformat(now), 0
        self.random = random.Random(now).random

    def now(self):
        self.clock += timedelta(milliseconds=1)
        return Moment(self.clock.date(), int(self.clock.timestamp() * 1000))

    def set_clock(self, moment):
        self.clock = datetime.fromisoformat(moment)

    async def lexicon(self, length):
        return self._pack.lexicon(length)

    async def schedule(self):
        return self._pack.schedule()

    async def confirm_release(self):
        self.confirmations += 1


class Tab:
    """Does for a controller what the page does: delivers commands, runs jobs, follows addresses."""

    def __init__(self, controller, query=""):
        self.controller, self.history = controller, []
        self.inbox = Inbox(controller.address.view)
        self.open(query)

    def open(self, query):
        return self.go(Address(self.controller.address.view, parse_qsl(query, True)))

    def go(self, address):
        self.history.append(address)
        return self.send(opening(address))

    def do(self, action, *values):
        return self.send(Command(action, values))

    def send(self, *commands):
        controller = self.controller
        for command in commands:
            self.inbox.add(command)
        completed(self.inbox.deliver(controller))
        completed(controller.finish_job())
        if controller.history_change:
            controller.history_change = None
            self.history.append(controller.address)
        if destination := controller.destination:
            controller.destination = None
            self.go(destination)
        return self

    @property
    def said(self):
        return str(self.controller.note.message or "")


class PlayTab(Tab):
    def __init__(self, site, query=""):
        super().__init__(PlayController(site), query)

    @property
    def game(self):
        return self.controller.session.game

    @property
    def marks(self):
        return " ".join(digits(row.marks) for row in self.game.rows)

    def play(self, *guesses):
        for guess in guesses:
            self.do("key", guess).do("enter")
        return self

    def win(self):
        return self.play(self.game.answer)

    def lose(self):
        while not self.game.over:
            self.play("mamma")
        return self


def daily(day, *moves, answer="crane", begun=None, started=1, played=None, mode="normal"):
    """The record of a daily game."""
    begun = date.fromisoformat(begun or day)
    new = Record(DailyId(date.fromisoformat(day)), (answer,), begun, started, started, Mode(mode))
    game = new.game(Lexicon(len(answer), {})).replay(map(ENGLISH.word, moves))
    return new.after(game, played or started)
