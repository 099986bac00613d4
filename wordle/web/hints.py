"""The solver's part in Play, loaded with the first hint."""

from wordle.game.state import Game
from wordle.solver.hints import hint
from wordle.web.thinking import engine, think


async def hint_for(game: Game, level: int) -> str:
    return await think(hint(await engine(game.length), game.answer, game.rows, game.mode, level))
