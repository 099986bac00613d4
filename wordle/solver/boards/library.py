"""The solver for several boards, as the library offers it."""

from collections.abc import Iterable

from wordle.rule.language import Language
from wordle.solver.boards.advice import advise_boards, read_boards
from wordle.solver.library import shipped_engine
from wordle.solver.position import Suggestion
from wordle.solver.work import finish
from wordle.text.clues import Clue
from wordle.words.shipped import pack_with_words


def suggest_boards(
    boards: Iterable[Iterable[Clue]],
    *,
    common: bool = False,
    length: int = 5,
    language: str | Language | None = None,
) -> list[Suggestion]:
    """The best next guesses, given each board's clues. A solved board's clues end with its win.

    The options are those of `suggest`. There are no suggestions once every board is solved.
    """
    language = pack_with_words(language).language
    read = read_boards(boards, language)
    engine = shipped_engine(read[0][0].guess.length if read[0] else length, language)
    return finish(advise_boards(engine, read, common=common)).suggestions
