"""Scored rows as HTML or SVG that needs no style sheet, script or font."""

from collections.abc import Container, Sequence
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from wordle.message import PLAIN_ENGLISH, Joined, Message, Wording
from wordle.rule.scoring import Mark, Row
from wordle.text.rows import spoken

# Background and text of each mark. They read on both light and dark pages.
PAINTS = (("#646b78", "#ffffff"), ("#f2c14e", "#241c05"), ("#1d7d56", "#ffffff"))
# The cue besides colour, in a tile's corner: a dash, a ring, a dot.
_HTML_CUES = (
    "width:{whole}px;border-top:{thin}px solid",
    "padding:{thin}px;border:{thin}px solid;border-radius:50%",
    "border:{half}px solid;border-radius:50%",
)
_SVG_CUES = (
    '<path d="M40 6h8v2h-8z"/>',
    '<circle cx="44" cy="8" r="3" fill="none" stroke="{ink}" stroke-width="2"/>',
    '<circle cx="44" cy="8" r="4"/>',
)

_BLANK_EDGE, _RING = "#8b8a85", "#e5484d"


class Size(NamedTuple):
    """A tile's measures, in pixels."""

    tile: int
    gap: int
    font: int
    radius: int
    cue: int  # Half of the cue's width, and its distance from the edge.

    def extent(self, tile_count: int) -> int:
        return tile_count * (self.tile + self.gap) - self.gap


LARGE, SMALL = Size(52, 6, 26, 9, 4), Size(24, 3, 13, 5, 2)
_TILE, _PITCH = LARGE.tile, LARGE.tile + LARGE.gap


def escaped(text: str) -> str:
    """For markup, and for the template engines of blogs, to which braces mean something."""
    return escape(text).replace("{", "&#123;")


def html(
    rows: Sequence[Row],
    wording: Wording = PLAIN_ENGLISH,
    size: Size = LARGE,
    ringed: Container[int] = (),
) -> str:
    """One line with inline styles, so that blog editors leave it whole."""
    lines = "".join(_html_row(row, size, ringed) for row in rows)
    # Small tiles stand beside text, where nothing else gives them a width.
    width = f"width:{size.extent(rows[0].guess.length)}px;max-width:100%;" if size is SMALL else ""
    return (
        f'<span role="img" aria-label="{escaped(wording.say(_alternative(rows)))}" '
        f'style="display:block;{width}font:700 {size.font}px/{size.tile}px system-ui,sans-serif">'
        f"{lines}</span>"
    )


def svg(rows: Sequence[Row], wording: Wording = PLAIN_ENGLISH) -> str:
    width, height = LARGE.extent(max(row.guess.length for row in rows)), LARGE.extent(len(rows))
    return svg_of(svg_tiles(rows), width, height, wording.say(_alternative(rows)))


def svg_of(content: str, width: int, height: int, title: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" text-anchor="middle" '
        'font-family="system-ui,sans-serif" font-weight="700" font-size="26">'
        f"<title>{escaped(title)}</title>{content}</svg>"
    )


def svg_tiles(rows: Sequence[Row], top: int = 0, ringed: Container[int] = ()) -> str:
    shapes = []
    for down, row in enumerate(rows):
        for place, (letter, mark) in enumerate(zip_longest(row.guess.letters, row.marks)):
            across = row.guess.length - 1 - place if row.guess.direction == "rtl" else place
            x, y = across * _PITCH, top + down * _PITCH
            shapes.append(_svg_tile(letter, mark, x, y))
            if place in ringed:
                shapes.append(_svg_outline(x - 2, y - 2, _TILE + 4, 11, _RING))
    return "".join(shapes)


def _alternative(rows: Sequence[Row]) -> Message:
    if rows[0].marks:
        return Joined(spoken(row) for row in rows if row.marks)
    return Message(
        "An empty grid: {turns} tries at a word of {length} letters.",
        turns=len(rows),
        length=rows[0].guess.length,
    )


def _html_row(row: Row, size: Size, ringed: Container[int]) -> str:
    cells = enumerate(zip_longest(row.guess.letters, row.marks))
    tiles = "".join(_html_tile(letter, mark, size, at in ringed) for at, (letter, mark) in cells)
    below = 0 if size is SMALL else size.gap
    return (
        f'<span dir="{row.guess.direction}" style="display:flex;gap:{size.gap}px;'
        f'max-width:{size.extent(row.guess.length)}px;margin:0 0 {below}px">{tiles}</span>'
    )


def _html_tile(letter: str, mark: Mark | None, size: Size, ringed: bool) -> str:
    corners = f"border-radius:{size.radius}px"
    if mark is None:
        edge = f"box-shadow:inset 0 0 0 2px {_BLANK_EDGE}"
        return f'<span style="flex:1;height:{size.tile}px;{corners};{edge}"></span>'
    (background, ink), half = PAINTS[mark], size.cue
    cue = _HTML_CUES[mark].format(whole=2 * half, half=half, thin=half // 2)
    ring = f";outline:2px solid {_RING}" if ringed else ""
    return (
        f'<span style="flex:1;min-width:0;position:relative;text-align:center;{corners};'
        f'background:{background};color:{ink}{ring}">{escaped(letter)}'
        f'<span style="position:absolute;top:{half}px;right:{half}px;{cue}"></span></span>'
    )


def _svg_outline(x: int, y: int, side: int, radius: int, colour: str) -> str:
    box = f'x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}"'
    return f'<rect {box} fill="none" stroke="{colour}" stroke-width="2"/>'


def _svg_tile(letter: str, mark: Mark | None, x: int, y: int) -> str:
    if mark is None:
        return _svg_outline(x + 1, y + 1, _TILE - 2, 8, _BLANK_EDGE)
    background, ink = PAINTS[mark]
    return (
        f'<g transform="translate({x} {y})" fill="{ink}">'
        f'<rect width="{_TILE}" height="{_TILE}" rx="9" fill="{background}"/>'
        f'<text x="26" y="35">{escaped(letter)}</text>'
        f"{_SVG_CUES[mark].format(ink=ink)}</g>"
    )
