"""Why a tile has its colour, read from the claims that the scorer made."""

from typing import NamedTuple

from wordle.rule.letters import Tiles, capitals
from wordle.rule.phrases import copies_of, listed
from wordle.rule.scoring import ABSENT, COLOURS, CORRECT, PRESENT, Mark, Row, match


class Step(NamedTuple):
    """One moment of the scorer's two passes."""

    title: str
    sentence: str
    place: int | None
    marks: tuple[Mark | None, ...]  # of the guess's tiles; None while undecided
    used: dict[int, Mark]  # the answer's places used up so far, and by which colour


def reason(guess: Tiles, answer: Tiles, place: int) -> str:
    """Why the tile at `place` has its colour, for a reader who may see the answer."""
    marks, claims = match(guess, answer)
    word, letter, source = capitals(answer), capitals(guess[place]), claims[place]
    if source == place:
        return f"{word} has {letter} in place {place + 1} too."
    if source is not None:
        return f"{word} has no {letter} here, but it has one to spare in place {source + 1}."
    users = _users(Row(guess, marks), place)
    stock = f"{word} has {copies_of(len(users), letter)}"
    return f"{stock}, and {_used_up(users, letter, place)}." if users else f"{stock}."


def discreet_reason(row: Row, place: int) -> str:
    """The same from the colours alone, so that it cannot give the answer away."""
    letter, mark, users = capitals(row.guess[place]), row.marks[place], _users(row, place)
    if mark is CORRECT:
        return f"The answer has {letter} in place {place + 1}."
    if mark is PRESENT:
        another = "another " if any(row.marks[u] is CORRECT or u < place for u in users) else ""
        return f"The answer has {another}{letter}, but not in place {place + 1}."
    stock = f"The answer has {copies_of(len(users), letter)}"
    return f"{stock}, and {_used_up(users, letter, place)}." if users else f"{stock}."


def why(row: Row, place: int, answer: Tiles | None) -> str:
    """`A is grey: …`, from the colours alone unless the reader may see the `answer`."""
    cause = reason(row.guess, answer, place) if answer else discreet_reason(row, place)
    return f"{capitals(row.guess[place])} is {COLOURS[row.marks[place]]}: {cause}"


def steps(guess: Tiles, answer: Tiles) -> list[Step]:
    """Both passes, a tile at a time."""
    marks, claims = match(guess, answer)
    greens = [place for place, mark in enumerate(marks) if mark is CORRECT]
    others = [place for place, mark in enumerate(marks) if mark is not CORRECT]

    def step(title: str, sentence: str, place: int | None, decided: list[int]) -> Step:
        shown = tuple(mark if at in decided else None for at, mark in enumerate(marks))
        used = {source: marks[at] for at in decided if (source := claims[at]) is not None}
        return Step(title, sentence, place, shown, used)

    found = [step("Start", "Each letter of the answer can colour one tile at most.", None, [])]
    for place, mark in enumerate(marks):
        ours, theirs = capitals(guess[place]), capitals(answer[place])
        sentence = (
            f"{ours} meets {theirs}: green, and the answer’s {theirs} is used up."
            if mark is CORRECT
            else f"{ours} meets {theirs}: no match, so it waits for the second pass."
        )
        found.append(step("Pass 1: greens", sentence, place, [g for g in greens if g <= place]))
    for done, place in enumerate(others, 1):
        sentence = why(Row(guess, marks), place, answer)
        found.append(step("Pass 2: yellows and greys", sentence, place, greens + others[:done]))
    return found


def _users(row: Row, place: int) -> list[int]:
    """The places where this tile's letter used up one of the answer's."""
    pairs = enumerate(zip(row.guess, row.marks, strict=True))
    return [at for at, (tile, mark) in pairs if tile == row.guess[place] and mark is not ABSENT]


def _used_up(users: list[int], letter: str, place: int) -> str:
    places = listed([user + 1 for user in users])
    clause = (
        f"the {letter} in place {places} already used it"
        if len(users) == 1
        else f"the {letter}s in places {places} already used them"
    )
    # Only a green can take a letter from a tile that stands before it.
    return f"{clause} (greens choose first)" if users[-1] > place else clause
