"""Runs inside the page, where static/js/runtime/runtime.js calls it. See docs/runtime.md."""

import gc
import sys


def notice_new_modules() -> None:
    """Lets `import` find the files of a bundle that has just been unpacked."""
    # importlib.invalidate_caches() does the same, but needs importlib.metadata and all it imports.
    sys.path_importer_cache.clear()


def import_ahead() -> None:
    """Imports what start-up needs and touches no browser, so that a snapshot holds it."""
    import wordle.app.compare
    import wordle.app.inbox
    import wordle.text.tile_markup  # noqa: F401


def finish_start_up() -> None:
    """Switches garbage collection back on, for new objects only."""
    gc.freeze()
    gc.enable()
