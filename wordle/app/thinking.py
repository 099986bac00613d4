"""Each site's solver engines, which are costly to make and so are kept."""

from weakref import WeakKeyDictionary

from wordle.app.site import Site
from wordle.solver.engine import Engine, engine_for

_engines: WeakKeyDictionary[Site, dict[int, Engine]] = WeakKeyDictionary()


async def engine_of(site: Site, length: int) -> Engine:
    engines = _engines.setdefault(site, {})
    if length not in engines:
        engines[length] = await site.think(engine_for(await site.lexicon(length)))
    return engines[length]
