"""Finds or starts the game that an address asks for."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordle.errors import PuzzleError
from wordle.game.challenge import Challenge
from wordle.game.saves import Saves
from wordle.game.state import Game
from wordle.rule.language import ENGLISH
from wordle.rule.modes import MODES
from wordle.words.schedule import Schedule, spelled


class Moment(NamedTuple):
    day: date  # on the player's own calendar
    milliseconds: int


class Lobby:
    def __init__(self, saves: Saves, clock: Callable[[], Moment]) -> None:
        self._saves, self._clock = saves, clock

    def daily(self, day: date, schedule: Schedule) -> Game:
        # A saved game opens even if the clock has since been set back past it.
        if saved := self._saves.load("daily", day.isoformat()):
            return saved
        if day > self._clock().day:
            raise PuzzleError(f"The word for {spelled(day)} is not out yet. Do come back then.")
        return self._new("daily", day.isoformat(), ENGLISH.key(schedule.word(day)))

    def left_unfinished(self) -> Game | None:
        """Yesterday's game, if midnight came between its guesses."""
        game = self._saves.load("daily", (self._clock().day - timedelta(1)).isoformat())
        return game if game and not game.over else None

    def today_is_done(self) -> bool:
        game = self._saves.load("daily", self._clock().day.isoformat())
        return bool(game and game.over)

    def practice(self, length: int, ref: str, answers: Sequence[str], chance: float) -> Game:
        """The game `ref`, or else the unfinished one of that length, or else a new one."""
        if ref and (named := self._saves.load("practice", ref)):
            return named
        pointer = f"practice:{length}"
        last = self._saves.load("practice", self._saves.store.get(pointer) or "")
        if last and not last.over:
            return last
        ref = f"{self._clock().milliseconds}-{int(chance * 1e12) % 10**6}"
        self._saves.store.put(pointer, ref)
        pick = int(chance * len(answers))
        repeats = last and last.answer == answers[pick]
        return self._new("practice", ref, answers[pick - 1 if repeats else pick])

    def challenge(self, challenge: Challenge) -> Game:
        saved = self._saves.load("challenge", challenge.token)
        return saved or self._new("challenge", challenge.token, challenge.answer)

    def prefer(self, mode: str) -> None:
        self._saves.store.put("mode", mode)

    @property
    def preferred_mode(self) -> str:
        mode = self._saves.store.get("mode")
        return mode if mode and mode in MODES else "normal"

    def _new(self, kind: str, ref: str, answer: str) -> Game:
        now = self._clock()
        return Game(kind, ref, answer, now.day.isoformat(), now.milliseconds)
