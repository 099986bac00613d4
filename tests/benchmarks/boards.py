"""The solver on four boards, beside doddle on the same games and the original game's lists."""

import json
import time
from statistics import mean

from tests.benchmarks.solver import run_beside_doddle
from wordle.rule.rules import Rules
from wordle.rule.scoring import row_for
from wordle.solver.boards.ranking import best_guesses, unsolved
from wordle.solver.engine import engine_for
from wordle.solver.work import finish
from wordle.words.lexicon import Lexicon

RULES = Rules(turns=9)


def turns_to_win(engine, answers):
    boards = [[] for _ in answers]
    while in_play := unsolved(boards):
        guess = finish(best_guesses(engine, boards, RULES))[0]
        for number, rows in in_play.items():
            rows.append(row_for(guess, answer=engine.lexicon.word(answers[number - 1])))
    return max(map(len, boards))


def original_engine(answers, guesses):
    """Each solver is told which words are answers, and has a fixed opener. Doddle's is RAISE."""
    weights = dict.fromkeys(answers, 1000)
    weights |= {guess: 1 for guess in guesses if guess not in weights}
    return finish(engine_for(Lexicon(5, weights, tuple(answers), openers=("salet",))))


def measure(table, games=100):
    """Our time includes indexing the lists. Doddle's leaves out its table of scores."""
    theirs = json.loads(run_beside_doddle("doddle_boards_run.py", str(games))[2].splitlines()[-1])
    start = time.perf_counter()
    engine = original_engine(theirs["answers"], theirs["guesses"])
    turns = [turns_to_win(engine, answers) for answers in theirs["games"]]
    seconds, ours, rival = time.perf_counter() - start, mean(turns), mean(theirs["turns"])
    name = f"Four boards, {games} games"
    measured = f"mean {ours:.2f}, at most {max(turns)} (doddle {rival:.2f}, {max(theirs['turns'])})"
    table.row(name, "Python", measured, "fewer than doddle", ours < rival)
    each_ms = (total * 1000 / games for total in (seconds, theirs["seconds"]))
    table.ratio(f"{name}, each", "Python", *each_ms, "doddle", 10)
    table.command("`solve`, four boards", "solve", "crane=00102,01000,00000,10001")
