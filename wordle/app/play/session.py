"""One tab's hold on one game: the row being typed, and keeping in step with the saves."""

from collections import defaultdict
from contextlib import suppress
from typing import Protocol

from wordle.app.address import Address
from wordle.app.controller import Link
from wordle.app.site import Site
from wordle.errors import WordError
from wordle.game import Game
from wordle.message import Message
from wordle.rule.clusters import attaches
from wordle.rule.language import MAX_TILES, Word
from wordle.rule.rules import Mode
from wordle.saves.record import Record, merged
from wordle.saves.saves import Saves
from wordle.words.lexicon import Lexicon


class Lesson(Protocol):
    """The teacher's list that a game belongs to. The code in lesson.py loads only for those."""

    title: str
    clue: str
    helps: bool  # Whether the pupil gets hints and Solve.

    @property
    def address(self) -> Address: ...
    @property
    def place(self) -> Message: ...
    def next_games(self) -> list[Link]: ...
    def news(self) -> Message | None: ...
    def summary(self) -> Message: ...


class Session:
    """Another tab may have played since, so each change starts by catching up with the saves."""

    def __init__(
        self, record: Record, lexicon: Lexicon, site: Site, lesson: Lesson | None = None
    ) -> None:
        self.lesson = lesson
        self._lexicon, self._site, self._saves = lexicon, site, Saves(site.store)
        self.record, self.game = record, record.game(lexicon)
        self._language = self.game.answer.language
        self.draft = self._language.word_or_blank("")
        self._hints_by_turn: defaultdict[int, list[Message]] = defaultdict(list)

    @property
    def takes_any_guess(self) -> bool:
        return not self._lexicon.weights

    @property
    def can_change_mode(self) -> bool:
        return self.game.puzzle.has_modes and not self.game.guesses and not self.game.over

    @property
    def hints_this_turn(self) -> list[Message]:
        return self._hints_by_turn[len(self.game.guesses)]

    @property
    def has_hints(self) -> bool:
        allowed = self._site.edition.hints and (not self.lesson or self.lesson.helps)
        return allowed and not self.game.over

    def type(self, text: str) -> None:
        self.draft = self.draft_with(text)

    def draft_with(self, text: str) -> Word:
        """The row being typed plus `text`, without what does not fit or is in no listed word."""
        wanted = "".join(filter(self._could_be_in_a_guess, text[:MAX_TILES]))
        if wanted and not self.game.over:
            with suppress(WordError):
                letters = self._language.split(self.draft + wanted)[: self.game.answer.length]
                return self._language.word("".join(letters))
        return self.draft

    def erase(self) -> None:
        self._set_draft("".join(self._language.split(self.draft)[:-1]))

    def submit(self, guess: str) -> None:
        """Raises a `WordleError`, and keeps the draft, if the guess is refused."""
        self.catch_up()
        self._keep(self.game.play(guess))

    def resign(self) -> None:
        self.catch_up()
        if not self.game.over:
            self._keep(self.game.resign())

    def set_mode(self, mode: Mode) -> None:
        self.catch_up()
        if self.can_change_mode:
            self._take(self.record._replace(mode=mode))

    def count_hint(self, hint_id: str, message: Message) -> None:
        self.catch_up()
        self.hints_this_turn.append(message)
        if hint_id not in self.record.hints and not self.game.over:
            self.record = self.record._replace(hints=(*self.record.hints, hint_id))
            self._saves.save(self.record)

    def catch_up(self) -> None:
        """Takes in what another tab has played, or an import has brought."""
        if saved := self._saves.load(self.record.id):
            self._take(merged(self.record, saved) or saved)

    def _take(self, record: Record) -> None:
        if record != self.record:
            self.record, self.game = record, record.game(self._lexicon)
            self._set_draft(self.draft)

    def _keep(self, game: Game) -> None:
        self.record, self.game = self.record.after(game, self._site.now().milliseconds), game
        self._saves.save(self.record)
        self._set_draft("")

    def _set_draft(self, text: str) -> None:
        self.draft = self._language.word_or_blank("" if self.game.over else text)

    def _could_be_in_a_guess(self, character: str) -> bool:
        if self.takes_any_guess:
            return not character.isspace()
        signs = self._language.key(character)
        symbols = self._site.edition.symbols + ("'-" if self.lesson else "")
        return not character.isspace() and all(
            sign.isalpha() or attaches(sign) or sign in symbols for sign in signs
        )
