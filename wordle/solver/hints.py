"""Play's hints, each giving away more than the one before."""

from collections.abc import Sequence

from wordle.rule.letters import capitals, tiles
from wordle.rule.phrases import count_of
from wordle.rule.scoring import CORRECT, Row
from wordle.solver.advice import advise
from wordle.solver.engine import Engine
from wordle.solver.work import Work


def hint(engine: Engine, answer: str, rows: Sequence[Row], mode: str, level: int) -> Work[str]:
    """Level 1 is the words left, 2 a letter, and 3 the best guess."""
    if level == 2 or answer not in engine.lexicon.weights:  # The list says nothing of such a word.
        return _letter(answer, rows)
    if level == 1:
        left = engine.fitting(rows).bit_count()
        return f"{count_of(left, 'word still fits', 'words still fit')}."
    best = (yield from advise(engine, rows, mode)).suggestions[0]
    return f"The best guess now is {capitals(best.word)}."


def _letter(answer: str, rows: Sequence[Row]) -> str:
    letters = tiles(answer)
    tried = {tile for row in rows for tile in row.guess}
    if untried := [tile for tile in letters if tile not in tried]:
        return f"The word has the letter {capitals(untried[0])} in it."
    open_places = (
        place for place in range(len(letters)) if all(r.marks[place] is not CORRECT for r in rows)
    )
    place = next(open_places, 0)
    return f"The word has {capitals(letters[place])} in place {place + 1}."
