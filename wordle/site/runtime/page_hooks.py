"""Runs inside the page, where static/js/runtime/runtime.js calls it. See docs/runtime.md."""

import asyncio
import gc
import json
import re
import sys
from collections import Counter

from wordle import score

# Each slice is short enough that a key pressed meanwhile does not wait.
_WARM_UP_SLICES = 180


def notice_new_modules() -> None:
    """Lets `import` find the files of a bundle that has just been unpacked."""
    # importlib.invalidate_caches() does the same, but needs importlib.metadata and all it imports.
    sys.path_importer_cache.clear()


def import_ahead() -> None:
    """Imports what start-up needs and touches no browser, so that a snapshot holds it."""
    import wordle.app.compare
    import wordle.app.inbox
    import wordle.text.tile_markup  # noqa: F401


def finish_start_up() -> asyncio.Task[None]:
    """Switches garbage collection back on, for new objects only, and begins the warm-up."""
    gc.freeze()
    gc.enable()
    return asyncio.ensure_future(_warm_up())


async def _warm_up() -> None:
    """Keeps the interpreter busy in spare moments, so that the browser optimises it.

    Chromium saves that machine code for the next visit only once there is enough of it.
    """
    await asyncio.sleep(0.5)
    for _ in range(_WARM_UP_SLICES):
        await asyncio.sleep(0.003)
        exercise_interpreter()


def exercise_interpreter() -> None:
    """A little of each kind of work that the page does. The results are thrown away."""
    for guess in ("lolly", "loyal", "llama"):
        marks = score(guess, answer="allow")
        tiles = {f"{place}:{guess[place].upper()}": int(mark) for place, mark in enumerate(marks)}
        text = json.dumps(sorted(tiles.items()))
        Counter(re.findall(r"\w+", text)).update(dict(json.loads(text)))
