"""Runs in doddle's own environment, and prints its timings and its word lists as JSON."""

import json
import time

import numpy
from doddle import Doddle
from doddle.words import Word


def total_guesses(doddle, guess, answers):
    """Asks its solver once for each position. Its own benchmark() asks again in every game."""
    total = len(answers)
    for group in doddle.histogram_builder.get_solns_by_score(answers, guess).values():
        if list(group) != [guess]:
            best = doddle.engine.solver.get_best_guess(doddle.dictionary.all_words, group)
            total += total_guesses(doddle, best.word, group)
    return total


if __name__ == "__main__":
    numpy.bool8 = numpy.bool  # Doddle uses this name, which NumPy 2 dropped.
    doddle = Doddle(solver_type="entropy")
    start = time.perf_counter()
    doddle.histogram_builder.score_matrix.precompute()
    scoring = time.perf_counter() - start
    total = total_guesses(doddle, Word("SALET"), doddle.dictionary.common_words)
    guesses, answers = ([str(word).lower() for word in words] for words in doddle.dictionary.words)
    print(json.dumps({"scoring": scoring, "total": total, "answers": answers, "guesses": guesses}))
