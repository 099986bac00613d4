"""Play's empty board and its keys, written into the page so that they show before Python does."""

from collections.abc import Sequence
from html import escape

from wordle.rule.letters import capitals, direction
from wordle.rule.modes import TURNS

_KEY = '<button type="button" tabindex="-1" data-action="key" data-value="{}" class="key{}</button>'
_ENTER = _KEY.format("Enter", ' long">Enter')
_BACKSPACE = _KEY.format(
    "Backspace",
    ' long" aria-label="Backspace"><svg viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6"/></svg>',
)


def empty_rows(length: int) -> str:
    tile = '<span class="tile"></span>'
    return f'<div class="row" style="--length:{length}">{tile * length}</div>' * TURNS


def keys(rows: Sequence[Sequence[str]]) -> str:
    drawn = ["".join(map(_letter, row)) for row in rows]
    drawn[-1] = _ENTER + drawn[-1] + _BACKSPACE
    about = f'dir="{direction(rows[0])}" style="--widest:{max(8, *map(len, rows))}"'
    return "".join(f"<div {about}>{row}</div>" for row in drawn)


def _letter(tile: str) -> str:
    return _KEY.format(escape(tile), f'" data-key="{escape(tile)}">{escape(capitals(tile))}')
