"""Solvers for lists that are small enough to check by hand or by brute force."""

from wordle.rule.scoring import scored_row
from wordle.solver.engine import engine_for
from wordle.solver.work import finish
from wordle.words.lexicon import Lexicon


def small_engine(*words, hurtful=(), **weights):
    """A word has weight 1 unless it is given one by name."""
    weights = dict.fromkeys(words, 1) | weights
    likeliest_first = dict(sorted(weights.items(), key=lambda pair: -pair[1]))
    lexicon = Lexicon(len(next(iter(weights))), likeliest_first, hurtful=frozenset(hurtful))
    return finish(engine_for(lexicon))


def rows_of(answer, *guesses):
    return [scored_row(guess, answer=answer) for guess in guesses]
