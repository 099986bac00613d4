"""Checks a colouring function against the rule: `assert check(function).right`."""

from collections.abc import Callable
from importlib import import_module

from wordle.checker.verdict import Verdict

__all__ = ["Verdict", "check"]


def check(function: Callable[..., object]) -> Verdict:
    """Runs `function` in this process, on every way in which ten letters can be equal."""
    # The page imports this package for `Verdict` alone, and its build follows plain imports.
    verdict: Verdict = import_module("wordle.checker.watchdog").watched_check(function)
    return verdict
