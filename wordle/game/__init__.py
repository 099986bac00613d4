"""The game as a value: three lines play it, and the page and the terminal use this same class.

>>> game = Game("allow", mode="hard").play("lolly")
>>> game.rows[-1].guess, game.won
('lolly', False)
"""

from wordle.game.game import Game
from wordle.game.puzzles import Puzzle

__all__ = ["Game", "Puzzle"]
