"""What a function's own words say: which argument is the answer, and which colour a tile is."""

import re
from collections.abc import Mapping
from typing import Literal

from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Mark

type Role = Literal["answer", "guess", "length"]

_ROLES: dict[Role, str] = {
    "answer": "answer|ans|secret|target|solution|soln?|hidden|correct|actual|truth|goal|mystery",
    "guess": "guess(ed)?|attempt|user|player|input|entered|typed",
    "length": "n|len|length|size",
}
# Black and white are left out, since Mastermind's pegs differ.
_COLOURS = {ABSENT: "gr[ae]y|⬛|⬜", PRESENT: "yellow|🟨|🟡|💛", CORRECT: "green|🟩|🟢|💚"}
_TERMINAL_CODES = {PRESENT: r"\b(33|43|93|103)[m;]", CORRECT: r"\b(32|42|92|102)[m;]"}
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


def named_marks(tiles: tuple[str, ...], surroundings: str) -> list[Mark | None]:
    """The mark that each of a legend's three texts is named after, if any."""
    letters = [tile.strip("'\"").lower() for tile in tiles]
    # G alone could be grey and Y alone could be "yes", so they count only together.
    if letters.count("g") == letters.count("y") == 1:
        g_is_grey = letters[:2] == ["g", "y"] and letters[2] not in ("b", "x", "-", "_", ".")
        return [{"g": ABSENT if g_is_grey else CORRECT, "y": PRESENT}.get(c) for c in letters]
    patterns = list(_COLOURS.items())
    # After 38;5; and the like, the same numbers stand for other colours.
    if not re.search("8;[25];", surroundings + "".join(tiles)):
        patterns += _TERMINAL_CODES.items()
    found = [{mark for mark, words in patterns if re.search(words, text)} for text in letters]
    # A word in all three, such as the key of a dict, is not the name of any.
    shared = set.intersection(*found)
    return [_named(marks - shared, text) for marks, text in zip(found, letters, strict=True)]


def _named(colours: set[Mark], text: str) -> Mark | None:
    if colours := colours - {ABSENT} or colours:  # Grey letters may stand on a green tile.
        return min(colours) if len(colours) == 1 else None
    words = re.findall("[a-z]+", text)
    return _STATES.get(words[0]) if len(words) == 1 else None


def misused_constants(tiles: tuple[str, ...], constants: Mapping[str, object]) -> list[str]:
    """Those such as `GREEN = 2` that it writes for another colour, if it has one for each tile."""
    marks = _STATES | {"grey": ABSENT, "gray": ABSENT, "yellow": PRESENT, "green": CORRECT}
    texts = [tile.strip("'") for tile in tiles]
    values = {name: str(value) for name, value in constants.items() if name.lower() in marks}
    if set(values.values()) != set(texts):
        return []
    return sorted(name for name, value in values.items() if value != texts[marks[name.lower()]])
