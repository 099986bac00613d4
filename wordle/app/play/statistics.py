"""The Statistics dialog: figures for each kind of game, import, and freeing storage."""

from wordle.app.controller import Controller, Note
from wordle.app.play.controller import PlayController
from wordle.errors import WordleError
from wordle.message import Message, Plural
from wordle.saves.history import check_size, import_history
from wordle.saves.record import Kind
from wordle.saves.statistics import statistics


class StatisticsController(Controller):
    def __init__(self, play: PlayController) -> None:
        super().__init__()
        self._play, self._saves = play, play.lobby.saves
        self.note = Note()
        self.on_kind(play.session.record.id.kind if play.session else Kind.DAILY)

    @property
    def deletion_warning(self) -> Message:
        return {
            Kind.DAILY: Message("This removes your daily games, and your streak with them."),
            Kind.PRACTICE: Message("This removes your practice games and their statistics."),
            Kind.CHALLENGE: Message("This removes your challenge games and their statistics."),
        }[self.kind]

    def on_kind(self, kind: str) -> None:
        self.kind = Kind(kind)
        games = self._saves.counted(self.kind)
        self.saved, self.figures = len(games), statistics(games, self._play.site.now().day)

    def may_read(self, size: int) -> bool:
        """Refuses a file by its size in bytes, before it is read into memory."""
        try:
            check_size(size)
        except WordleError as error:
            self.note = Note.problem(error.message)
            return False
        return True

    def take_history(self, data: bytes) -> None:
        try:
            new, old = import_history(data, self._saves, self._play.site.edition.id)
        except WordleError as error:
            self.note = Note.problem(error.message)
            return
        self.note = Note(
            Plural(
                "Imported {count} game; {old:,} already here.",
                "Imported {count:,} games; {old:,} already here.",
                new,
                old=old,
            )
        )
        self._play.on_saves_changed()
        self.on_kind(self.kind)

    def delete(self) -> None:
        """Deletes every game of the kind that is shown."""
        self.note = Note(Plural("Deleted {count} game.", "Deleted {count:,} games.", self.saved))
        self._saves.delete(self.kind)
        if self._play.session and self._play.session.record.id.kind is self.kind:
            self._play.reopen()
        self.on_kind(self.kind)
