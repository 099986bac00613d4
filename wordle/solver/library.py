"""`suggest`: the solver as one call, on the shipped lists."""

from collections.abc import Iterable
from functools import cache

from wordle.rule.language import Language
from wordle.rule.rules import Mode, Rules
from wordle.solver.advice import advise
from wordle.solver.engine import Engine, engine_for
from wordle.solver.position import Suggestion
from wordle.solver.work import finish
from wordle.text.clues import Clue, read_rows
from wordle.words.shipped import pack_for, pack_with_words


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
