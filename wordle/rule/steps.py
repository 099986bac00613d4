"""The scorer's two passes, replayed a tile at a time for someone who is learning the rule."""

from typing import NamedTuple

from wordle.message import Message
from wordle.rule.language import Word
from wordle.rule.names import GREEN, GREENS, YELLOWS
from wordle.rule.reasons import why
from wordle.rule.scoring import CORRECT, Mark, Row, match

_START = Message("Start")
_FIRST_PASS = Message("Pass 1: {greens}", greens=GREENS)
_SECOND_PASS = Message("Pass 2: {yellows} and greys", yellows=YELLOWS)


class Step(NamedTuple):
    """One moment of the two passes."""

    title: Message
    sentence: Message
    place: int | None  # The tile of the guess that is being looked at.
    marks: tuple[Mark | None, ...]  # A tile's mark is None until it is decided.
    used: dict[int, Mark]  # The answer's places that are used up, and by which colour.


def steps(guess: Word, answer: Word) -> list[Step]:
    marks, claims = match(guess.tiles, answer.tiles)
    greens = [place for place, mark in enumerate(marks) if mark is CORRECT]
    others = [place for place, mark in enumerate(marks) if mark is not CORRECT]

    def step(title: Message, sentence: Message, place: int | None, decided: list[int]) -> Step:
        shown = tuple(mark if at in decided else None for at, mark in enumerate(marks))
        used = {source: marks[at] for at in decided if (source := claims[at]) is not None}
        return Step(title, sentence, place, shown, used)

    opening = Message("Each letter of the answer can colour one tile at most.")
    found = [step(_START, opening, None, [])]
    for place, mark in enumerate(marks):
        sentence = _meeting(guess.letters[place], answer.letters[place], mark)
        found.append(step(_FIRST_PASS, sentence, place, [at for at in greens if at <= place]))
    for done, place in enumerate(others, 1):
        sentence = why(Row(guess, marks), place, answer)
        found.append(step(_SECOND_PASS, sentence, place, greens + others[:done]))
    return found


def _meeting(ours: str, theirs: str, mark: Mark) -> Message:
    if mark is CORRECT:
        return Message(
            "{ours} meets {theirs}: {green}, and the answer’s {theirs} is used up.",
            ours=ours,
            theirs=theirs,
            green=GREEN,
        )
    return Message(
        "{ours} meets {theirs}: no match, so it waits for the second pass.",
        ours=ours,
        theirs=theirs,
    )
