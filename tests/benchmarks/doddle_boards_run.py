"""Runs in doddle's own environment. Plays seeded four-board games, and prints them as JSON."""

import json
import random
import sys
import time

import numpy
from doddle import Doddle

if __name__ == "__main__":
    numpy.bool8 = numpy.bool  # Doddle uses this name, which NumPy 2 dropped.
    doddle, chance = Doddle(solver_type="entropy"), random.Random(4)
    doddle.histogram_builder.score_matrix.precompute()
    guesses, answers = ([str(word).lower() for word in words] for words in doddle.dictionary.words)
    games = [chance.sample(answers, 4) for _ in range(int(sys.argv[1]))]
    doddle(games[0])  # Its first game compiles its code, which is not counted.
    start = time.perf_counter()
    turns = [doddle(game).rows[-1].n for game in games]
    played = {"seconds": time.perf_counter() - start, "games": games, "turns": turns}
    print(json.dumps(played | {"answers": answers, "guesses": guesses}))
