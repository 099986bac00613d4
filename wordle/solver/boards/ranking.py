"""The best guesses on several boards: a shortlist, a cost for each, and a closer look at a few."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from operator import or_

from wordle.rule.language import Word
from wordle.rule.rules import Mode, Rules
from wordle.rule.scoring import Row
from wordle.solver.boards.estimate import cost
from wordle.solver.boards.lookalikes import Lookalikes
from wordle.solver.candidates import Candidates, candidates_among
from wordle.solver.engine import Engine
from wordle.solver.position import SUGGESTIONS, cheapest_first, openers, position_after
from wordle.solver.promising import shared_shortlist
from wordle.solver.splits import even_sample
from wordle.solver.wordset import WordSet, members, set_of
from wordle.solver.work import Work, part, without_progress

# The rows of each board. They end with the guess that solves it.
type Boards = Sequence[Sequence[Row]]

_SHORTLIST, _SAMPLED = 100, 32
_MOST_STUDIED, _STUDIED_PAIRS = 12, 6000  # The second bounds guesses times words.
_MOST_PRICED = 400  # A guess is priced against at most this many words of each board.
_NEGLIGIBLE = 100  # It is not priced against words this many times rarer than a board's likeliest.


def unsolved(boards: Boards) -> dict[int, Sequence[Row]]:
    """The rows of each board that is still in play, by its number from 1."""
    return {n: rows for n, rows in enumerate(boards, 1) if not (rows and rows[-1].solved)}


def turns_left(boards: Boards, rules: Rules) -> int:
    return rules.turns - max(map(len, boards))


def best_guesses(
    engine: Engine, boards: Boards, rules: Rules, *, common: bool = False
) -> Work[list[Word]]:
    """Up to `SUGGESTIONS` guesses, best first. There are none if every board is solved."""
    in_play = list(unsolved(boards).values())
    if not in_play:
        return []
    if len(in_play) == 1:
        position = yield from part(position_after(engine, in_play[0], rules, common=common), 0, 0.1)
        return (yield from part(position.best_guesses(), 0.1, 1))
    if not in_play[0] and (known := openers(engine, Mode.NORMAL, common=common)):
        return known
    allowed = reduce(or_, (engine.suggestible(r, Mode.NORMAL, common=common) for r in in_play))
    priced = []
    for rows in in_play:
        words = _worth_pricing(engine, engine.fitting(rows))
        priced.append((yield from without_progress(candidates_among(engine, words), 0)))
    return (yield from _ranked(priced, allowed, turns_left(boards, rules) - len(in_play)))


def _worth_pricing(engine: Engine, fits: WordSet) -> WordSet:
    least = engine.weights[next(members(fits))] / _NEGLIGIBLE
    numbers = takewhile(lambda number: engine.weights[number] >= least, members(fits))
    return set_of(even_sample(list(numbers), _MOST_PRICED))


def _ranked(boards: Sequence[Candidates], allowed: WordSet, spare_turns: int) -> Work[list[Word]]:
    # A known answer has to be played some time, and the sooner it is, the more its colours help.
    known = set_of(board.numbers[0] for board in boards if len(board) == 1) & allowed
    if known:
        numbers = list(members(known))
    else:
        numbers = yield from part(shared_shortlist(boards, allowed, _SHORTLIST, _SAMPLED), 0, 0.2)
    guesses = list(map(boards[0].engine.word, numbers))
    rough = yield from part(
        cheapest_first(guesses, lambda g: cost(g, boards, spare_turns)), 0.2, 0.6
    )
    count = 0 if known else min(_MOST_STUDIED, _STUDIED_PAIRS // sum(map(len, boards)))
    studied = yield from part(_studied(rough[:count], boards, spare_turns), 0.6, 1)
    return (studied + rough[count:])[:SUGGESTIONS]


def _studied(guesses: list[Word], boards: Sequence[Candidates], spare: int) -> Work[list[Word]]:
    each = [Lookalikes(board, [b for b in boards if b is not board]) for board in boards]

    def closer_cost(guess: Word) -> Work[float]:
        bits = 0.0
        for lookalikes in each:
            yield 0
            bits += lookalikes.entropy_after(guess)
        return (yield from cost(guess, boards, spare, bits))

    return cheapest_first(guesses, closer_cost)
