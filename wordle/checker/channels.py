"""The places in a function's output where its colours may be. Each one gives them as text."""

from collections.abc import Callable, Collection, Iterator, Mapping
from enum import Enum
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from wordle.checker.pairs import LENGTH
from wordle.checker.verdict import Note, note

# It is given what a call returned, what it printed, and the guess.
type Extract = Callable[[Any, str, str], str]


class Channel(NamedTuple):
    extract: Extract
    notes: tuple[Note, ...]


RETURNED = Channel(lambda value, _, __: repr(value), (note("returned"),))
TEXT = Channel(lambda value, _, __: value if type(value) is str else repr(value), RETURNED.notes)
CONTENTS = Channel(lambda value, _, __: repr(plain(value)), RETURNED.notes)
PRINTED = Channel(lambda _, printed, __: printed, (note("printed"),))


def everything(value: object, printed: str, guess: str) -> str:
    """All that a call gave, for telling whether two calls gave the same."""
    return repr(printed) if value is None and printed else repr(plain(value)) + printed


def result(value: object, printed: str, guess: str) -> str:
    """The same without what a function prints beside its result, such as the time it took."""
    return everything(value, printed if value is None else "", guess)


def plain(value: Any, depth: int = 5) -> Any:
    """Lists and dicts with the same contents, where `repr` would show only an address."""
    if isinstance(value, str | bytes | int | float | Enum | None) or not depth:
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, Collection | Iterator):
        return [plain(item, depth - 1) for item in islice(value, 100)]
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    fields = {name: plain(getattr(value, name, None), depth - 1) for name in names}
    return fields or type(value).__name__


def returned_channels(value: object, guess: str) -> Iterator[Channel]:
    """The channels that are worth trying for a function that returned `value`, likeliest first."""
    if isinstance(value, int):
        yield from _digit_channels()
    elif isinstance(value, str):
        yield TEXT
        yield from _line_channels(TEXT, value)
    elif value is not None:
        if isinstance(value, Mapping) and set(map(str, value)) in _cases(guess):
            yield _returned(_by_letter, note("by-letter"))
        if " at 0x" not in repr(value) and not hasattr(value, "tolist"):
            yield RETURNED
        yield CONTENTS
        yield from _part_channels(_parts(value))


def printed_channels(printed: str) -> Iterator[Channel]:
    if printed:
        yield PRINTED
        yield from _line_channels(PRINTED, printed)


def _returned(extract: Extract, how: Note) -> Channel:
    return Channel(extract, (*RETURNED.notes, how))


def _cases(guess: str) -> list[set[str]]:
    return [set(guess.lower()), set(guess.upper())]


def _line_channels(whole: Channel, text: str) -> Iterator[Channel]:
    def line(at: int, value: object, printed: str, guess: str) -> str:
        return whole.extract(value, printed, guess).splitlines()[at]

    count = len(text.splitlines())
    for at in range(count if 1 < count < 10 else 0):
        yield Channel(partial(line, at), (*whole.notes, note("part", part=at + 1)))


def _parts(value: object) -> list[Any]:
    contents = plain(value)
    if isinstance(contents, dict):
        return list(contents.values())
    return contents if isinstance(contents, list) else []


def _part_channels(parts: list[Any]) -> Iterator[Channel]:
    """For a result such as `(marks, won)`, or lists of the green and the yellow places."""
    for at, part in enumerate(parts[:10]):
        if isinstance(part, str | list | dict) and len(part) >= LENGTH:
            yield _returned(partial(_part, at), note("part", part=at + 1))
    if parts and all(isinstance(part, list) for part in parts):
        yield Channel(lambda v, _, __: repr(list(zip(*_parts(v), strict=True))), RETURNED.notes)
    if all(isinstance(part, Collection) for part in parts):
        for first in (0, 1):
            yield _returned(partial(_by_place, first), note("by-place"))


def _part(at: int, value: object, printed: str, guess: str) -> str:
    return repr(_parts(value)[at])


def _by_letter(value: Mapping[str, object], printed: str, guess: str) -> str:
    def colour(place: int, letter: str) -> object:
        found = value[letter] if letter in value else value[letter.upper()]
        one_for_each_copy = isinstance(found, list) and len(found) == guess.count(letter)
        return plain(found)[guess.count(letter, 0, place)] if one_for_each_copy else found

    return repr([colour(*tile) for tile in enumerate(guess)])


def _by_place(first: int, value: object, printed: str, guess: str) -> str:
    contents = plain(value)
    groups = contents if isinstance(contents, dict) else dict(enumerate(contents, 1))
    places = range(first, first + len(guess))
    return repr([[name for name, group in groups.items() if at in group] for at in places])


def _digit_channels() -> Iterator[Channel]:
    for base in (3, 4, 10):
        for kind, step in (("first-digit", -1), ("last-digit", 1)):
            yield _returned(partial(_digits, base, step), note(kind, base=base))


def _digits(base: int, step: int, number: int, printed: str, guess: str) -> str:
    digits = [number // base**at % base for at in range(len(guess) - 1)]
    return repr([*digits, number // base ** len(digits)][::step])
