"""Best guesses, reviews and whole strategies, all derived from the one scorer."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Evaluation", "Suggestion", "evaluate", "suggest", "suggest_boards"]

# Each is imported on first use. The page is then sent only the modules that it needs, and can
# import them one at a time.
if TYPE_CHECKING:
    from wordle.solver.boards.library import suggest_boards
    from wordle.solver.evaluation import Evaluation, evaluate
    from wordle.solver.library import suggest
    from wordle.solver.position import Suggestion
else:
    _MODULE_OF = {
        "Evaluation": "evaluation",
        "Suggestion": "position",
        "evaluate": "evaluation",
        "suggest": "library",
        "suggest_boards": "boards.library",
    }

    def __getattr__(name):
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
