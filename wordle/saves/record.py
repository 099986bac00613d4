"""What is kept of a game, and how two records of one puzzle are reconciled."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle.game import Game
from wordle.game.puzzles import PUZZLES, OneAnswer, Puzzle
from wordle.rule.language import Language, Word
from wordle.rule.rules import Mode
from wordle.words.lexicon import Lexicon
from wordle.words.stored_words import stored_words


class Kind(StrEnum):
    """Where a puzzle came from."""

    DAILY = "daily"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    LIST = "list"


class Variant(NamedTuple):
    """What sets a game apart from the classic one in the site's own language."""

    puzzle: str = OneAnswer.name
    language: str = ""


USUAL = Variant()


class Series(NamedTuple):
    """Games that are stored and counted together."""

    kind: Kind
    variant: Variant = USUAL

    @property
    def name(self) -> str:
        """`daily`, `daily-four` or `practice-word-es`."""
        if self.variant == USUAL:
            return self.kind
        return "-".join(filter(None, [self.kind, *self.variant]))


class DailyId(NamedTuple):
    day: date
    variant: Variant = USUAL
    kind: Kind = Kind.DAILY

    @property
    def reference(self) -> str:
        return self.day.isoformat()


class PracticeId(NamedTuple):
    serial: str
    variant: Variant = USUAL
    kind: Kind = Kind.PRACTICE

    @property
    def reference(self) -> str:
        return self.serial


class ChallengeId(NamedTuple):
    token: str
    variant: Variant = USUAL
    kind: Kind = Kind.CHALLENGE

    @property
    def reference(self) -> str:
        return self.token


class ListId(NamedTuple):
    """One word of a teacher's list."""

    list: str
    word: str  # A checksum, so that an address does not show the word.
    variant: Variant = USUAL
    kind: Kind = Kind.LIST

    @property
    def reference(self) -> str:
        return f"{self.list}-{self.word}"

    @property
    def token_key(self) -> str:
        """Where the list itself is stored."""
        return f"list:{self.list}"


# Which puzzle a game is on. Its `reference` tells it from the others of its series in storage.
type PuzzleId = DailyId | PracticeId | ChallengeId | ListId


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


class Record(NamedTuple):
    """A game's moves, and when they were made. Times are milliseconds since 1970.

    Words are plain keys and the outcome is written down, so that statistics replay nothing.
    """

    id: PuzzleId
    answers: tuple[str, ...]
    begun: date  # The day on which the game was opened, by the player's own calendar.
    started: int
    played: int  # The time of the last move.
    mode: Mode = Mode.NORMAL
    moves: tuple[str, ...] = ()
    outcome: Outcome = Outcome.PLAYING
    hints: tuple[str, ...] = ()  # The id of each hint, so that a repeated one counts once.
    earlier_hints: int = 0  # Format 1 kept only a count.
    own: bool = False  # The player made this challenge, so statistics leave it out.

    @classmethod
    def new(cls, puzzle_id: PuzzleId, answers: Iterable[str], today: date, now: int) -> Record:
        return cls(puzzle_id, tuple(answers), today, now, now)

    @property
    def puzzle(self) -> type[Puzzle]:
        return PUZZLES[self.id.variant.puzzle]

    @property
    def series(self) -> Series:
        return Series(self.id.kind, self.id.variant)

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def hint_count(self) -> int:
        return len(self.hints) + self.earlier_hints

    def words(self, language: Language) -> list[Word]:
        """The answers, and then the moves."""
        return stored_words([*self.answers, *self.moves], language)

    def length(self, language: Language) -> int:
        return self.words(language)[0].length

    def game(self, lexicon: Lexicon) -> Game:
        listed = lexicon.spellings
        words = [
            lexicon.word(w.key) if w.key in listed else w for w in self.words(lexicon.language)
        ]
        answers, guesses = words[: len(self.answers)], words[len(self.answers) :]
        puzzle = self.puzzle.restored(answers, guesses, lexicon)
        game = Game(puzzle, self.mode, accepted=lexicon).replay(guesses)
        return game.resign() if self.outcome is Outcome.RESIGNED else game

    def after(self, game: Game, now: int) -> Record:
        """This record, brought up to a later point of its game."""
        return self._replace(
            answers=tuple(answer.key for answer in game.answers),
            moves=tuple(guess.key for guess in game.guesses),
            outcome=_outcome(game),
            played=max(now, self.played),
        )

    def continues(self, other: Record) -> bool:
        """Whether this is the same game as `other`, at the same point or further on."""
        if self.answers != other.answers and self.puzzle.is_fixed:
            return False
        if not other.moves and not other.over:
            return True
        if other.over:
            return (self.mode, self.moves, self.outcome) == (other.mode, other.moves, other.outcome)
        return self.mode is other.mode and self.moves[: len(other.moves)] == other.moves


def merged(one: Record, other: Record) -> Record | None:
    """Two records of the same game as one. It is None if they are of different games."""
    further = one if one.continues(other) else other if other.continues(one) else None
    return further and further._replace(
        begun=min(one.begun, other.begun),
        started=min(one.started, other.started),
        played=_last_move(one, other),
        hints=tuple(dict.fromkeys([*one.hints, *other.hints])),
        earlier_hints=max(one.earlier_hints, other.earlier_hints),
        own=one.own or other.own,
    )


def precedence(record: Record) -> tuple[bool, int, int, tuple[str, ...]]:
    """Sort key. If a puzzle was played twice, the game that finished first counts.

    If neither has finished, it is the one that was played last.
    """
    when = record.played if record.over else -record.played
    tie_break = -len(record.moves), record.moves
    return not record.over, when, *tie_break


def _last_move(one: Record, other: Record) -> int:
    """A finished game keeps its time, however late a copy of its opening was played elsewhere."""
    return max(record.played for record in (one, other) if record.over or one.over == other.over)


def _outcome(game: Game) -> Outcome:
    if game.won:
        return Outcome.WON
    if game.resigned:
        return Outcome.RESIGNED
    return Outcome.LOST if game.over else Outcome.PLAYING
