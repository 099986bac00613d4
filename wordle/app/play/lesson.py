"""A pupil's way through a teacher's list. The page loads this with the first such link."""

from datetime import timedelta
from zlib import crc32

from wordle.app.address import Address
from wordle.app.controller import Link
from wordle.app.play.addresses import play_address
from wordle.app.site import Site
from wordle.errors import PuzzleError
from wordle.message import Joined, Message, Plural
from wordle.rule.rules import CLASSIC
from wordle.saves.record import Kind, ListId, Outcome, Record, Series, Variant
from wordle.saves.saves import Saves
from wordle.words.challenge import challenge_word
from wordle.words.dates import spelled
from wordle.words.dealing import shuffled
from wordle.words.made_list import Order, read_made_list


class ListLesson:
    """A game is saved under its list's id and its word, so editing the list loses no progress."""

    def __init__(self, site: Site, address: Address) -> None:
        if not address.get("list"):
            raise PuzzleError(Message("Open your teacher’s link again to go on with this list."))
        self._site, self._list = site, read_made_list(address.get("list"))
        self._variant = Variant(language=site.edition.added_language)
        self._token = self._list.token
        self.title, self.helps = self._list.title, self._list.helps
        self.checks_guesses = self._list.real_words
        words = [(challenge_word(word, site.language), clue) for word, clue in self._list.entries]
        self._words = {f"{crc32(word.key.encode()):08x}": (word, clue) for word, clue in words}
        is_shuffled = self._list.order is Order.SHUFFLED
        self._order = shuffled(self._words, self._list.id) if is_shuffled else list(self._words)
        self._current = self._asked(address.get("word"))
        word, self.clue = self._words[self._current]
        puzzle_id = ListId(self._list.id, self._current, self._variant)
        site.store.put(puzzle_id.token_key, self._token)  # Unfinished games leads back through it.
        saved = Saves(site.store).load(puzzle_id)
        self.record = saved or Record.new(puzzle_id, [word.key], *site.now())
        self.answer = word

    @property
    def address(self) -> Address:
        return play_address(list=self._token, word=self._current)

    @property
    def place(self) -> Message:
        number, total = self._order.index(self._current) + 1, len(self._order)
        return Message("Word {number} of {total}", number=number, total=total)

    def next_games(self) -> list[Link]:
        return [Link(Message("Next word"), play_address(list=self._token))] if self._left() else []

    def news(self) -> Message | None:
        """Why there is no next word."""
        if self._left():
            return None
        if self._list.start and (out := len(self._out())) < len(self._order):
            day = spelled(self._list.start + timedelta(out))
            return Message("The next word comes on {day}.", day=day)
        return Message("That was the last word. Copy your summary for your teacher.")

    def summary(self) -> Message:
        finished = self._finished()
        found = sum(record.outcome is Outcome.WON for record in finished.values())
        total = Plural(
            "{found} of {count} word found",
            "{found} of {count} words found",
            len(self._order),
            found=found,
        )
        lines = [self._line(name, finished[name]) for name in self._order if name in finished]
        heading = Joined([self.title or None, spelled(self._site.now().day), total], " · ")
        return Joined([heading, "", *lines], "\n")

    def _line(self, name: str, record: Record) -> Message:
        guesses, hints = len(record.moves), record.hint_count
        tally = f"{guesses if record.outcome is Outcome.WON else 'X'}/{CLASSIC.turns}"
        helped = Plural("({count} hint)", "({count} hints)", hints) if hints else None
        return Joined([self._words[name][0].capitals, tally, helped])

    def _asked(self, name: str) -> str:
        """The word that is named, or else the next one to play, or else the last."""
        if not (out := self._out()) and self._list.start:
            day = spelled(self._list.start)
            raise PuzzleError(Message("The first word comes on {day}.", day=day))
        return name if name in out else next(iter(self._left()), out[-1])

    def _out(self) -> list[str]:
        """The words that may be played by today."""
        if not self._list.start:
            return self._order
        return self._order[: max(0, (self._site.now().day - self._list.start).days + 1)]

    def _left(self) -> list[str]:
        """The words still to play, in order. Today's word comes before those of missed days."""
        out, finished = self._out(), self._finished()
        if (start := self._list.start) and (self._site.now().day - start).days < len(out):
            out = [*out[-1:], *out[:-1]]
        return [name for name in out if name not in finished]

    def _finished(self) -> dict[str, Record]:
        games = Saves(self._site.store).counted(Series(Kind.LIST, self._variant))
        return {
            game.id.word: game
            for game in games
            if isinstance(game.id, ListId)
            and game.over
            and game.id.list == self._list.id
            and game.id.word in self._words
        }
