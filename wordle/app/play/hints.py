"""The solver's part in Play, which the page loads with the first hint."""

from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.solver.hints import Hint, HintLevel, hint


async def next_hint(site: Site, session: Session) -> Hint:
    """Each turn starts again from the mildest hint."""
    game, level = session.game, HintLevel(min(session.hints_this_turn + 1, max(HintLevel)))
    engine = await engine_of(site, game.answer.length)
    return await site.think(hint(engine, game.answer, game.rows, game.rules, level))
