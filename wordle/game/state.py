"""A game: a puzzle and the moves made on it. Colours, keys and results are all derived."""

from collections.abc import Container
from typing import NamedTuple

from wordle.errors import GuessError
from wordle.rule.letters import Tile, canonical, capitals, tiles
from wordle.rule.modes import TURNS, refusal
from wordle.rule.scoring import Mark, Row, scored_row

KINDS = ("daily", "practice", "challenge")


class Game(NamedTuple):
    kind: str
    ref: str  # which one of its kind: a date, a serial or a token
    answer: str
    begun: str  # the local date
    started: int  # milliseconds since 1970
    mode: str = "normal"
    moves: tuple[str, ...] = ()
    hints: int = 0
    resigned: bool = False

    @property
    def length(self) -> int:
        return len(tiles(self.answer))

    @property
    def won(self) -> bool:
        return self.answer in self.moves

    @property
    def over(self) -> bool:
        return self.answer in self.moves or len(self.moves) == TURNS or self.resigned

    @property
    def rows(self) -> list[Row]:
        return [scored_row(move, answer=self.answer) for move in self.moves]

    @property
    def key_marks(self) -> dict[Tile, Mark]:
        """Each letter's best mark so far."""
        seen = [pair for row in self.rows for pair in zip(row.guess, row.marks, strict=True)]
        return dict(sorted(seen))

    def after(self, guess: str, accepted: Container[str] | None) -> "Game":
        """The game once `guess` is played. With no `accepted` words, any guess will do."""
        if self.over:
            raise GuessError("This game is over.")
        if not guess or len(letters := tiles(guess, "guess")) != self.length:
            problem = "Not enough" if not guess or len(letters) < self.length else "Too many"
            raise GuessError(f"{problem} letters: the word has {self.length}.")
        word = canonical(guess)
        if accepted is not None and word not in accepted and word != self.answer:
            raise GuessError(f"{capitals(letters)} is not in the word list.")
        if broken := refusal(self.mode, letters, self.rows):
            raise GuessError(broken)
        return self._replace(moves=(*self.moves, word))

    def continues(self, other: "Game") -> bool:
        """Whether this is `other`, at the same point or further on."""
        if not other.moves and not other.resigned:
            return self.answer == other.answer
        if (self.answer, self.mode) != (other.answer, other.mode):
            return False
        if other.resigned:
            return self.resigned and self.moves == other.moves
        return self.moves[: len(other.moves)] == other.moves


def precedence(game: Game) -> tuple[bool, int, tuple[str, ...]]:
    """Of different games on one puzzle the earliest finished one, the least here, counts."""
    return not game.over, game.started, game.moves
