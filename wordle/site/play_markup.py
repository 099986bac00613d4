"""Play's empty board, keys and menus, written into the page so that they show before Python."""

from collections.abc import Sequence
from html import escape

from wordle.message import Message
from wordle.rule.language import Language, direction
from wordle.rule.rules import CLASSIC
from wordle.words.edition import Edition

_KEY = '<button type="button" tabindex="-1" data-value="{}" class="key{}</button>'
_ENTER = _KEY.format("Enter", ' long">Enter')
_BACKSPACE = _KEY.format(
    "Backspace",
    ' long" aria-label="Backspace"><svg viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6"/></svg>',
)


def empty_rows(length: int) -> str:
    tile = '<span class="tile"></span>'
    return f'<div class="row" style="--length:{length}">{tile * length}</div>' * CLASSIC.turns


def length_options(edition: Edition) -> str:
    return "".join(
        f'<option value="{length}"{" selected" if length == edition.length else ""}>'
        f"{Message('{length} letters', length=length)}</option>"
        for length in edition.lengths
    )


def keys(rows: Sequence[Sequence[str]], language: Language) -> str:
    drawn = ["".join(_letter(tile, language.capital(tile)) for tile in row) for row in rows]
    drawn[-1] = _ENTER + drawn[-1] + _BACKSPACE
    about = f'dir="{direction(rows[0])}" style="--widest:{max(8, *map(len, rows))}"'
    return "".join(f"<div {about}>{row}</div>" for row in drawn)


def _letter(tile: str, capital: str) -> str:
    return _KEY.format(escape(tile), f'" data-key="{escape(tile)}">{escape(capital)}')
