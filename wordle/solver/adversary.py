"""Hints against the adversary, who keeps the largest group of the list's answers after each guess.

It has chosen no word, so no hint gives a letter.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from wordle.message import Message, Plural
from wordle.rule.rules import Mode
from wordle.rule.scoring import Row
from wordle.solver.engine import Engine
from wordle.solver.hints import Hint, HintLevel, words_left_hint
from wordle.solver.patterns import build_table
from wordle.solver.wordset import WordSet, members
from wordle.solver.work import Work, without_progress

_GUESSES_BETWEEN_PAUSES = 40
_ALL_GREY = 0


def adversary_hint(
    engine: Engine, rows: Sequence[Row], level: HintLevel, mode: Mode = Mode.NORMAL
) -> Work[Hint]:
    """How many words are left or, at any higher level, a guess that leaves the fewest at worst."""
    left = engine.fitting(rows) & engine.common
    if level == HintLevel.WORDS_LEFT:
        return words_left_hint(left.bit_count(), len(rows))
    allowed = engine.suggestible(rows, mode)
    allowed |= engine.showable(left)
    number, worst = yield from _safest_guess(engine, left, allowed)
    word = engine.word(number).capitals
    if left.bit_count() == 1:
        return Hint(f"best:{len(rows)}", Message("Only {word} is left.", word=word))
    message = Plural(
        "The best guess now is {word}, which leaves {count} word.",
        "The best guess now is {word}, which leaves {count:,} words.",
        worst,
        word=word,
    )
    return Hint(f"best:{len(rows)}", message)


def _safest_guess(engine: Engine, left: WordSet, allowed: WordSet) -> Work[tuple[int, int]]:
    """The guess whose largest group is smallest, and that size. The words left are tried first."""
    words, total = engine.index.words, allowed.bit_count()
    answers = [words[number] for number in members(left)]
    table = yield from without_progress(build_table(answers, engine.lexicon.length), 0)
    best, fewest = 0, left.bit_count() + 1
    for done, number in enumerate(chain(members(allowed & left), members(allowed & ~left))):
        if done % _GUESSES_BETWEEN_PAUSES == 0:
            yield done / total
        patterns = table.patterns(words[number])
        # Counting one group is far quicker than counting all, and this one is often the largest.
        if (
            patterns.count(_ALL_GREY) < fewest
            and (most := max(Counter(patterns).values())) < fewest
        ):
            best, fewest = number, most
            if fewest == 1:
                break
    return best, fewest
