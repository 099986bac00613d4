"""Score Wordle guesses. Marks are 0 absent (grey), 1 present (yellow) and 2 correct (green)."""

from wordle.errors import WordleError
from wordle.rule.scoring import Mark, score, wordle, wordle_guess

__all__ = ["Mark", "WordleError", "score", "wordle", "wordle_guess"]
