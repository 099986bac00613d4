"""The Statistics dialog: figures for each series of games, import, and freeing storage."""

from wordle.app.controller import Controller, Note
from wordle.app.play.controller import PlayController
from wordle.app.play.ending import figures_of
from wordle.errors import WordleError
from wordle.game.puzzles import PUZZLES, OneAnswer
from wordle.message import Message, Plural
from wordle.saves.history import check_size, import_history
from wordle.saves.record import USUAL, Kind, Series


class StatisticsController(Controller):
    def __init__(self, play: PlayController) -> None:
        super().__init__()
        self._play, self._lobby = play, play.lobby
        self.note = Note()
        daily = Series(Kind.DAILY, play.lobby.variant())
        self._show(play.session.record.series if play.session else daily)

    @property
    def deletion_warning(self) -> Message:
        if self.series.kind is Kind.DAILY:
            return Message("This removes these daily games, and your streak with them.")
        return Message("This removes these games and their statistics.")

    @property
    def can_carry_over(self) -> bool:
        return (self.series.kind, self.series.variant.puzzle) == (Kind.DAILY, USUAL.puzzle)

    @property
    def carried_notice(self) -> Message | None:
        return self.figures.carried and Plural(
            "This includes {count} game from elsewhere.",
            "This includes {count:,} games from elsewhere.",
            self.figures.carried.played,
        )

    def on_kind(self, kind: str) -> None:
        """A kind that this puzzle does not have is shown for the classic one."""
        wanted, puzzle = Kind(kind), PUZZLES[self.series.variant.puzzle]
        has_it = wanted in kinds_of(puzzle.name)
        self._show(Series(wanted, self._lobby.variant(puzzle if has_it else OneAnswer)))

    def on_puzzle(self, name: str) -> None:
        kind = self.series.kind if self.series.kind in kinds_of(name) else Kind.PRACTICE
        self._show(Series(kind, self._lobby.variant(PUZZLES[name])))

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
            new, old = import_history(data, self._lobby.saves, self._play.site.edition.id)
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
        self.count_again()

    def count_again(self) -> None:
        self._play.on_saves_changed()
        self._show(self.series)

    def delete(self) -> None:
        """Deletes every game of the series that is shown."""
        saved = self.figures.saved
        self.note = Note(Plural("Deleted {count} game.", "Deleted {count:,} games.", saved))
        self._lobby.saves.delete(self.series)
        if self._play.session and self._play.session.record.series == self.series:
            self._play.reopen()
        self.count_again()

    def _show(self, series: Series) -> None:
        self.series, self.figures = series, figures_of(self._lobby, series)


def kinds_of(name: str) -> list[Kind]:
    """The ways in which that puzzle can be played."""
    if PUZZLES[name] is OneAnswer:
        return list(Kind)
    return [Kind.DAILY, Kind.PRACTICE] if PUZZLES[name].is_fixed else [Kind.PRACTICE]
