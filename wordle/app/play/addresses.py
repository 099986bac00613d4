"""The addresses of Play's games."""

import re
from datetime import date

from wordle.app.address import Address
from wordle.app.play.links import challenge_address
from wordle.game.puzzles import PUZZLES, OneAnswer, Puzzle, puzzle_with
from wordle.words.challenge import read_challenge

_LANGUAGE = re.compile(r"\blang=([a-zA-Z-]+)")


def play_address(puzzle: type[Puzzle] = OneAnswer, **pairs: object) -> Address:
    """With no pairs, it is today's game."""
    named = [(name, str(value)) for name, value in pairs.items()]
    return Address("play", [*named, *puzzle.parameters])


TODAY = play_address()


def day_address(day: date, puzzle: type[Puzzle] = OneAnswer) -> Address:
    return play_address(puzzle, day=day)


def pasted_challenge(text: str, current_language: str) -> Address:
    """From a friend's link or code. One that names no language is in the site's own."""
    address, named = challenge_address(read_challenge(text).token), _LANGUAGE.search(text)
    if not (named or current_language):
        return address
    return address._replace(public=[*address.public, ("lang", named[1] if named else "")])


def puzzle_at(address: Address) -> type[Puzzle]:
    """The kind of puzzle that an address asks for."""
    for puzzle in PUZZLES.values():
        if puzzle.parameters and all(address.get(n) == value for n, value in puzzle.parameters):
            return puzzle
    return puzzle_with(address.get("boards") or 1)
