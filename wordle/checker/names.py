"""What a function's own words say: which argument is the answer, and which colour a tile is."""

import re
from typing import Literal

from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Mark

Role = Literal["answer", "guess", "length"]

_ROLES: dict[Role, str] = {
    "answer": "answer|ans|secret|target|solution|soln?|hidden|correct|actual|truth|goal|mystery",
    "guess": "guess(ed)?|attempt|user|player|input|entered|typed",
    "length": "n|len|length|size",
}
# The numbers are terminal colours. Black and white are left out, since Mastermind's pegs differ.
_COLOURS = {
    CORRECT: r"green|🟩|🟢|💚|\b(32|42|92|102)[m;]",
    PRESENT: r"yellow|🟨|🟡|💛|\b(33|43|93|103)[m;]",
}
_STATES = {"correct": CORRECT, "present": PRESENT, "misplaced": PRESENT, "absent": ABSENT}


def role_of(name: str) -> Role | None:
    """None for a name such as `word`, which people use for either."""
    words = [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]
    if "to" in words and words[-1].startswith("guess"):
        return "answer"
    roles = [role for role, names in _ROLES.items() if any(re.fullmatch(names, w) for w in words)]
    return "length" if "length" in roles else roles[0] if len(roles) == 1 else None


def answer_is_first(first: str, second: str) -> bool | None:
    """None if the names do not say."""
    roles = role_of(first), role_of(second)
    first_is = roles[0] == "answer" or roles[1] == "guess"
    second_is = roles[1] == "answer" or roles[0] == "guess"
    return first_is if first_is != second_is else None


def named_marks(tiles: tuple[str, ...]) -> list[Mark | None]:
    """The mark that each of a legend's three texts is named after, if any."""
    letters = [tile.strip("'\"").lower() for tile in tiles]
    # G alone could be grey and Y alone could be "yes", so they count only together.
    if letters.count("g") == letters.count("y") == 1 and letters[1:] == ["g", "y"]:
        return [None, CORRECT, PRESENT]
    return [_named_mark(tile.lower()) for tile in tiles]


def _named_mark(tile: str) -> Mark | None:
    colours = [mark for mark, pattern in _COLOURS.items() if re.search(pattern, tile)]
    if colours:
        return colours[0] if len(colours) == 1 else None
    if re.search("gr[ae]y|⬛|⬜", tile):
        return ABSENT
    words = re.findall("[a-z]+", tile)
    return _STATES.get(words[0]) if len(words) == 1 else None
