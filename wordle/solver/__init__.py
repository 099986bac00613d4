"""Best guesses, reviews and whole strategies, all derived from the one scorer."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from wordle.rule.language import Language
from wordle.rule.rules import Mode, Rules
from wordle.solver.advice import advise
from wordle.solver.engine import Engine, engine_for
from wordle.solver.position import Suggestion
from wordle.solver.work import finish
from wordle.text.clues import Clue, read_rows
from wordle.words.shipped import pack_for, pack_with_words

__all__ = ["Evaluation", "Suggestion", "evaluate", "suggest", "suggest_boards"]

# The page never uses these, so their code is loaded on first use and is not sent to it.
if TYPE_CHECKING:
    from wordle.solver.boards.library import suggest_boards
    from wordle.solver.evaluation import Evaluation, evaluate
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "boards.library" if name == "suggest_boards" else "evaluation"
        return getattr(import_module(f"{__name__}.{module}"), name)


def suggest(
    clues: Iterable[Clue] = (),
    hard: bool = False,
    *,
    common: bool = False,
    length: int = 5,
    language: str | Language | None = None,
) -> list[Suggestion]:
    """The best next guesses on the shipped lists, after clues such as `("crane", "00102")`.

    `common` keeps them to common words. `length` matters only when there is no clue to show it.
    """
    language = pack_with_words(language).language
    rows = read_rows(clues, language)
    engine = shipped_engine(rows[0].guess.length if rows else length, language)
    rules = Rules(Mode.HARD if hard else Mode.NORMAL)
    return finish(advise(engine, rows, rules, common=common)).suggestions


@cache
def shipped_engine(length: int, language: Language) -> Engine:
    return finish(engine_for(pack_for(language).lexicon(length)))
