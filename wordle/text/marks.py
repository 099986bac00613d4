"""A row's colours as people write them: digits, letters or emoji."""

from collections.abc import Iterable
from itertools import islice

from wordle.errors import ClueError
from wordle.message import Message
from wordle.rule.names import GREEN, GREY, YELLOW
from wordle.rule.scoring import Mark, Marks

_MAX_SIGNS = 200

_SPELLINGS = ("0bx-._⬛⬜🖤🤍⚫⚪", "1y🟨🟦💛💙🟡🔵", "2g🟩🟧💚🧡🟢🟠")
MARK_OF = {sign: mark for mark in Mark for sign in _SPELLINGS[mark]}
HOW_TO_WRITE_COLOURS = Message(
    "Colours are written 0 for {grey}, 1 for {yellow} and 2 for {green}: 00102.",
    grey=GREY,
    yellow=YELLOW,
    green=GREEN,
)

type Colours = str | Iterable[int | str]


def read_marks(colours: Colours) -> Marks:
    """Reads `00102`, `bbybg`, squares or hearts, or a sequence of those signs or of marks."""
    given = islice(colours if isinstance(colours, Iterable) else "?", _MAX_SIGNS)
    text = "".join(map(str, given)).lower().replace("\ufe0f", "").replace("\ufe0e", "")
    signs = "".join(text.split())
    if not set(signs) <= MARK_OF.keys():
        raise ClueError(HOW_TO_WRITE_COLOURS)
    return tuple(MARK_OF[sign] for sign in signs)
