"""The solver's part in Play, loaded with the first hint."""

from wordle.game.state import Game
from wordle.rule.language import ENGLISH
from wordle.rule.rules import Mode, Rules
from wordle.solver.hints import HintLevel, hint
from wordle.web.thinking import engine, think


async def hint_for(game: Game, level: int) -> str:
    answer, rules = ENGLISH.word(game.answer), Rules(Mode(game.mode))
    work = hint(await engine(game.length), answer, game.rows, rules, HintLevel(level))
    return str((await think(work)).message)
