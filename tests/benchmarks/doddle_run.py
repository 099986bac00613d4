"""Runs in doddle's own environment, and prints its timings and its word lists as JSON."""

import json
import time

from doddle import Doddle

if __name__ == "__main__":
    solver = Doddle(solver_type="entropy")
    start = time.perf_counter()
    solver.histogram_builder.score_matrix.precompute()
    scoring = time.perf_counter() - start
    # Its quick strategy. Its tree_search() finds a better one, and takes several times as long.
    total = solver.benchmark("SALET").num_guesses()
    guesses, answers = ([str(word).lower() for word in words] for words in solver.dictionary.words)
    print(json.dumps({"scoring": scoring, "total": total, "answers": answers, "guesses": guesses}))
