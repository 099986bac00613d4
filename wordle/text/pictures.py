"""Scored rows as HTML or SVG that needs no style sheet, script or font."""

from collections.abc import Sequence
from html import escape
from itertools import zip_longest

from wordle.message import PLAIN_ENGLISH, Joined, Message, Wording
from wordle.rule.scoring import Mark, Row
from wordle.text.rows import spoken

# Background and text of each mark. They read on both light and dark pages.
PAINTS = (("#646b78", "#ffffff"), ("#f2c14e", "#241c05"), ("#1d7d56", "#ffffff"))
# The cue besides colour, in a tile's corner: a dash, a ring, a dot.
_HTML_CUES = (
    "width:8px;border-top:2px solid",
    "padding:2px;border:2px solid;border-radius:50%",
    "border:4px solid;border-radius:50%",
)
_SVG_CUES = (
    '<path d="M40 6h8v2h-8z"/>',
    '<circle cx="44" cy="8" r="3" fill="none" stroke="{ink}" stroke-width="2"/>',
    '<circle cx="44" cy="8" r="4"/>',
)

_TILE, _GAP = 52, 6
_BLANK_EDGE = "#8b8a85"


def escaped(text: str) -> str:
    """For markup, and for the template engines of blogs, to which braces mean something."""
    return escape(text).replace("{", "&#123;")


def html(rows: Sequence[Row], wording: Wording = PLAIN_ENGLISH) -> str:
    """One line with inline styles, so that blog editors leave it whole."""
    lines = "".join(
        f'<span dir="{row.guess.direction}" style="display:flex;gap:{_GAP}px;'
        f'max-width:{_extent(row.guess.length)}px;margin:0 0 {_GAP}px">'
        + "".join(_html_tile(*cell) for cell in zip_longest(row.guess.letters, row.marks))
        + "</span>"
        for row in rows
    )
    return (
        f'<span role="img" aria-label="{escaped(wording.say(_alternative(rows)))}" '
        f'style="display:block;font:700 26px/{_TILE}px system-ui,sans-serif">{lines}</span>'
    )


def svg(rows: Sequence[Row], wording: Wording = PLAIN_ENGLISH) -> str:
    width, height = _extent(max(row.guess.length for row in rows)), _extent(len(rows))
    shapes = []
    for down, row in enumerate(rows):
        places = range(row.guess.length)
        columns = reversed(places) if row.guess.direction == "rtl" else places
        for across, (tile, mark) in zip(
            columns, zip_longest(row.guess.letters, row.marks), strict=True
        ):
            shapes.append(_svg_tile(tile, mark, across * (_TILE + _GAP), down * (_TILE + _GAP)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" text-anchor="middle" '
        'font-family="system-ui,sans-serif" font-weight="700" font-size="26">'
        f"<title>{escaped(wording.say(_alternative(rows)))}</title>{''.join(shapes)}</svg>"
    )


def _extent(tile_count: int) -> int:
    return tile_count * (_TILE + _GAP) - _GAP


def _alternative(rows: Sequence[Row]) -> Message:
    if rows[0].marks:
        return Joined(spoken(row) for row in rows if row.marks)
    return Message(
        "An empty grid: {turns} tries at a word of {length} letters.",
        turns=len(rows),
        length=rows[0].guess.length,
    )


def _html_tile(letter: str, mark: Mark | None) -> str:
    if mark is None:
        edge = f"box-shadow:inset 0 0 0 2px {_BLANK_EDGE}"
        return f'<span style="flex:1;height:{_TILE}px;border-radius:9px;{edge}"></span>'
    background, ink = PAINTS[mark]
    return (
        '<span style="flex:1;min-width:0;position:relative;text-align:center;border-radius:9px;'
        f'background:{background};color:{ink}">{escaped(letter)}'
        f'<span style="position:absolute;top:4px;right:4px;{_HTML_CUES[mark]}"></span></span>'
    )


def _svg_tile(letter: str, mark: Mark | None, x: int, y: int) -> str:
    if mark is None:
        box = f'x="{x + 1}" y="{y + 1}" width="{_TILE - 2}" height="{_TILE - 2}" rx="8"'
        return f'<rect {box} fill="none" stroke="{_BLANK_EDGE}" stroke-width="2"/>'
    background, ink = PAINTS[mark]
    return (
        f'<g transform="translate({x} {y})" fill="{ink}">'
        f'<rect width="{_TILE}" height="{_TILE}" rx="9" fill="{background}"/>'
        f'<text x="26" y="35">{escaped(letter)}</text>'
        f"{_SVG_CUES[mark].format(ink=ink)}</g>"
    )
