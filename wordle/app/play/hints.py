"""The solver's part in Play, which the page loads with the first hint."""

from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.solver.adversary import adversary_hint
from wordle.solver.boards.hints import boards_hint
from wordle.solver.hints import Hint, HintLevel, hint


async def next_hint(site: Site, session: Session) -> Hint:
    """Each turn starts again from the mildest hint."""
    game, level = session.game, HintLevel(min(len(session.hints_this_turn) + 1, max(HintLevel)))
    engine = await engine_of(site, game.answer.length)
    if not game.puzzle.is_fixed:
        return await site.think(adversary_hint(engine, game.rows, level))
    if len(game.boards) > 1:
        return await site.think(boards_hint(engine, game.answers, game.boards, game.rules, level))
    return await site.think(hint(engine, game.answer, game.rows, game.rules, level))
