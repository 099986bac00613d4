"""One tab's hold on one game: the row being typed, and keeping in step with the saves."""

from collections import Counter
from collections.abc import Container

from wordle.errors import WordError
from wordle.game.saves import Saves
from wordle.game.state import Game
from wordle.rule.language import ENGLISH
from wordle.rule.letters import MAX_TILES, Tiles, tiles
from wordle.rule.reasons import why

HINT_LEVELS = 3


class Session:
    def __init__(
        self, game: Game, saves: Saves, accepted: Container[str] | None, symbols: str = ""
    ) -> None:
        self.game = game
        self.accepted = accepted
        self.draft: Tiles = ()
        self._saves, self._symbols = saves, symbols
        self._hints_by_turn: Counter[int] = Counter()

    def write(self, text: str) -> None:
        """Replaces the row being typed. What does not fit, or is no tile, is dropped."""
        text = "".join(text[:MAX_TILES].split())
        try:
            letters = tiles(text) if text else ()
        except WordError:
            return
        self.draft = () if self.game.over else letters[: self.game.length]

    def type(self, key: str) -> None:
        """Keys that no accepted word could hold are ignored."""
        if self.accepted is None or all(sign.isalpha() or sign in self._symbols for sign in key):
            self.write("".join(self.draft) + key)

    def erase(self) -> None:
        self.draft = self.draft[:-1]

    def submit(self) -> None:
        """Raises `GuessError`, and keeps the draft, if the guess is refused."""
        draft = "".join(self.draft)
        self.catch_up()
        self._keep(self.game.after(draft, self.accepted))
        self.draft = ()

    def set_mode(self, mode: str) -> None:
        self.catch_up()
        if not self.game.moves and not self.game.over:
            self.game = self.game._replace(mode=mode)

    @property
    def hint_level(self) -> int:
        """Of the next hint. Each turn starts again from the mildest."""
        return min(self._hints_by_turn[len(self.game.moves)] + 1, HINT_LEVELS)

    def count_hint(self) -> None:
        self.catch_up()
        turn = len(self.game.moves)
        if self._hints_by_turn[turn] < HINT_LEVELS and not self.game.over:
            self._hints_by_turn[turn] += 1
            self._keep(self.game._replace(hints=self.game.hints + 1))

    def resign(self) -> None:
        self.catch_up()
        if not self.game.over:
            self._keep(self.game._replace(resigned=True))
            self.draft = ()

    def catch_up(self) -> None:
        """Takes in what another tab has played."""
        saved = self._saves.load(self.game.kind, self.game.ref)
        if saved and not self.game.continues(saved):
            self.game = saved
        elif saved:
            self.game = self.game._replace(hints=max(saved.hints, self.game.hints))
        if self.game.over:
            self.draft = ()

    def why(self, number: int, place: int) -> str:
        answer = ENGLISH.word(self.game.answer) if self.game.over else None
        return str(why(self.game.rows[number], place, answer))

    def _keep(self, game: Game) -> None:
        self.game = game
        self._saves.save(game)
