"""Loads code and data when they are first needed."""

import asyncio
import sys
from importlib import import_module
from types import ModuleType

from wordle.web.dom import host


async def text_asset(name: str) -> str:
    return str(await host.textAsset(name))


async def web_module(name: str) -> ModuleType:
    """`wordle.web.NAME`, from the bundle of that name unless it is loaded already."""
    module = f"wordle.web.{name}"
    if module not in sys.modules:
        paths = await host.install(name)
        for path in paths:  # One at a time, so that typing does not wait for them all.
            import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
            await asyncio.sleep(0)
    return import_module(module)
