"""Loads code when it is first needed."""

import asyncio
from importlib import import_module

from wordle.web.dom import host, release

_loaded: set[str] = set()


async def load(bundle: str) -> None:
    """Makes the imports that directly follow this call possible.

    The build looks for such calls, and makes a bundle of that name from those imports.
    """
    if bundle in _loaded or bundle not in release["assets"]:  # The first bundle has no name.
        return
    paths = await host.install(bundle)
    for path in paths:
        import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
        await asyncio.sleep(0)  # A key that is pressed meanwhile waits for one module at most.
    _loaded.add(bundle)
