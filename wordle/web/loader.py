"""Loads code and text when they are first needed."""

import asyncio
from importlib import import_module
from time import perf_counter

from wordle.web.dom import host, release

# Long work pauses this often, so that typing never waits for it.
SLICE_SECONDS = 0.012

_loaded: set[str] = set()


async def load(bundle: str) -> None:
    """Makes the imports that directly follow this call possible.

    The build looks for such calls, and makes a bundle of that name from those imports.
    """
    if bundle in _loaded or bundle not in release["assets"]:  # The first bundle has no name.
        return
    paths = await host.install(bundle)
    pause_at = perf_counter() + SLICE_SECONDS
    for path in [path for path in paths if path.startswith("wordle/")]:
        import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
        if perf_counter() > pause_at:
            await asyncio.sleep(0)
            pause_at = perf_counter() + SLICE_SECONDS
    _loaded.add(bundle)


async def text_asset(name: str) -> str:
    return (await host.asset(name)).to_bytes().decode()
