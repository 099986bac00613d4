"""One error type per kind of bad input. Each one's text can be shown to a player as it is."""


class WordleError(ValueError):
    """Any bad input."""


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


class PuzzleError(WordleError):
    """A link, code, day or word that gives no puzzle."""


class RecordError(WordleError):
    """A saved game that is damaged, or from a newer version."""


class ClueError(WordleError):
    """Colours that cannot be read, cannot occur, or fit no listed word."""
