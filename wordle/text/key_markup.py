"""The on-screen keyboard, as markup. The build draws the usual one, and the page any other."""

from collections.abc import Callable, Sequence

from wordle.message import Message
from wordle.rule.language import Language, Tile, direction
from wordle.text.markup import escaped

_BACKSPACE_ICON = (
    '<svg viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6"/></svg>'
)


def keys(rows: Sequence[Sequence[Tile]], language: Language, say: Callable[[Message], str]) -> str:
    """With no rows, one wide key opens the device's own keyboard."""
    enter, erase, device = map(say, [Message("Enter"), Message("Backspace"), Message("Keyboard")])
    drawn = ["".join(_letter(tile, language.capital(tile)) for tile in row) for row in rows]
    last = drawn.pop() if drawn else _key("key wide", "data-device-keyboard", escaped(device))
    drawn.append(
        _key("key long", 'data-value="Enter"', escaped(enter))
        + last
        + _key("key long", f'data-value="Backspace" aria-label="{escaped(erase)}"', _BACKSPACE_ICON)
    )
    # A language's own rows are in the order of its keyboard, and any others in reading order.
    reading = "ltr" if not rows or rows[0] in language.keyboard[:1] else direction(rows[0])
    about = f'dir="{reading}" style="--widest:{max([8, *map(len, rows)])}"'
    return "".join(f"<div {about}>{row}</div>" for row in drawn)


def _letter(tile: Tile, capital: str) -> str:
    return _key("key", f'data-value="{escaped(tile)}" data-key="{escaped(tile)}"', escaped(capital))


def _key(classes: str, attributes: str, content: str) -> str:
    return f'<button type="button" tabindex="-1" class="{classes}" {attributes}>{content}</button>'
