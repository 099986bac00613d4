"""Pairs for other people's test suites."""

from wordle.checker.pairs import Pairs

# Each known mistake fails at least one of these.
CASES = Pairs.of(
    [
        ("crane", "crane"),
        ("crane", "moist"),
        ("least", "stale"),
        ("abide", "speed"),
        ("erase", "speed"),
        ("those", "geese"),
        ("geese", "eerie"),
        ("essay", "sissy"),
        ("apple", "puppy"),
        ("apple", "ample"),
        ("allow", "lolly"),
    ]
)
