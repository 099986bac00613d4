"""Runs inside the page, where static/js/runtime/runtime.js calls it. See docs/runtime.md."""

import gc
import sys


def notice_new_modules() -> None:
    """Lets `import` find the files of a bundle that has just been unpacked."""
    # importlib.invalidate_caches() does the same, but needs importlib.metadata and all it imports.
    sys.path_importer_cache.clear()


def import_ahead(paths: str) -> None:
    """Imports those of our files that touch no browser, so that a snapshot holds them."""
    for path in paths.split():
        if path.startswith("wordle/") and not path.startswith("wordle/web/"):
            __import__(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def finish_start_up() -> None:
    """Switches garbage collection back on, for new objects only."""
    gc.freeze()
    gc.enable()
