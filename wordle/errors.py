"""One error type per kind of bad input. Each one's text can be shown to a player as it is."""

from wordle.message import Message


class WordleError(ValueError):
    """Any bad input. `str(error)` is its `message` as text."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class WordError(WordleError):
    """Text that cannot be laid out as tiles."""


class LengthError(WordleError):
    """Words that should be equally long and are not."""


class FileError(WordleError):
    """A file that cannot be read or used."""


class BuildError(WordleError):
    """A site that cannot be built or served."""


class GuessError(WordleError):
    """A guess that the game refuses. It costs no turn."""


class GuessLengthError(GuessError, LengthError):
    """A guess with too few or too many letters."""


class UnknownWordError(GuessError):
    """A guess that is not in the word list."""


class ModeError(GuessError):
    """A guess that hard or strict mode forbids."""


class GameOverError(GuessError):
    """A guess after the game has ended."""


class OptionError(WordleError):
    """A mode, a language or another option that does not exist."""


class PuzzleError(WordleError):
    """A link, code, day or word that gives no puzzle."""


class RecordError(WordleError):
    """A saved game that is damaged, or from a newer version."""


class ClueError(WordleError):
    """Colours that cannot be read, cannot occur, or fit no listed word."""


class StorageError(WordleError):
    """Games that the browser has no room for, or will not keep."""
