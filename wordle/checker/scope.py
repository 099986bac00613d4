"""What a function reads besides its arguments: globals, attributes and other functions."""

import re
from collections.abc import Collection, Iterator, Mapping
from types import CodeType, FunctionType
from typing import Any

from wordle.checker.names import role_of
from wordle.checker.pairs import LENGTH


def names_used(code: CodeType, scope: Mapping[str, Any]) -> set[str]:
    """The globals and attributes that `code` names, and those of the functions that it calls."""
    found: set[str] = set()
    waiting = [code]
    while waiting:
        new = set(_own_names(waiting.pop())) - found
        found |= new
        called = (value for value in map(scope.get, new) if isinstance(value, FunctionType))
        waiting += [function.__code__ for function in called if function.__globals__ is scope]
    return found


def _own_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _own_names(inner)


def names_used_by(function: object) -> set[str]:
    if not isinstance(function, FunctionType):
        return set()
    return names_used(function.__code__, function.__globals__)


def globals_used_by(function: object) -> dict[str, object]:
    scope = getattr(function, "__globals__", {})
    return {name: scope[name] for name in names_used_by(function) if name in scope}


def answer_name(function: object, values: Mapping[str, Any]) -> str | None:
    """The one name in `values` that holds the function's answer.

    There is none if another value holds the same letters, since that copy would go stale.
    """
    named = [n for n in names_used_by(function) if role_of(n) == "answer" or n.lower() == "word"]
    found = [name for name in named if values.get(name) is None or _is_a_word(values[name])]
    if len(found) != 1:
        return None
    letters = _letters(values.get(found[0]))
    holders = [name for name in values if letters and _letters(values[name]) == letters]
    return found[0] if len(holders) < 2 else None


def _is_a_word(value: Any) -> bool:
    return bool(_letters(value)) and len(value) == LENGTH


def _letters(value: object) -> set[str]:
    """The letters of a word, or the single letters anywhere in a small collection."""
    if isinstance(value, str):
        return set(value.lower())
    if isinstance(value, Collection) and len(value) <= 26:
        return set(re.findall("'([a-z])'", repr(value).lower()))
    return set()
