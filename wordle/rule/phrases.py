"""Counts and lists as English."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def count_of(number: int, noun: str, plural: str = "") -> str:
    """`1 letter`, `1,200 letters`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def copies_of(number: int, letter: str) -> str:
    """`no A`, `one A`, `two As`."""
    spelled = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{spelled} {letter}{'s' if number > 1 else ''}"


def listed(items: Sequence[object], joiner: str = "and") -> str:
    """`1`, `1 and 2`, `1, 2 and 3`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def percent(chance: float) -> str:
    """Never rounds a possibility to nothing, or a doubt to certainty."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"
