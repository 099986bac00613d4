"""Scored rows as text, and as HTML or SVG that needs no style sheet, script or font."""

from collections.abc import Sequence
from html import escape
from itertools import zip_longest

from wordle.rule.letters import capitals, direction
from wordle.rule.scoring import COLOURS, SQUARES, Mark, Marks, Row, squares

MEANINGS = ("absent", "present", "correct")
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


def digits(marks: Marks) -> str:
    return "".join(str(int(mark)) for mark in marks)


def names(marks: Marks) -> str:
    return " ".join(COLOURS[mark] for mark in marks)


def emoji(rows: Sequence[Row], palette: str = SQUARES) -> str:
    return "\n".join(squares(row.marks, palette) or "⬜" * len(row.guess) for row in rows)


def spoken(row: Row) -> str:
    """A row's text alternative: `LOLLY: L yellow, O yellow, L green, L grey, Y grey.`"""
    pairs = zip(row.guess, row.marks, strict=True)
    colours = ", ".join(f"{capitals(tile)} {COLOURS[mark]}" for tile, mark in pairs)
    return f"{capitals(row.guess)}: {colours}."


def terminal(row: Row, *, colour: bool) -> str:
    """Coloured tiles or, without colour, `[G]` for green, `(Y)` for yellow and a bare grey."""
    forms = (
        ("\x1b[1;97;100m {} \x1b[0m", "\x1b[1;30;43m({})\x1b[0m", "\x1b[1;30;42m[{}]\x1b[0m")
        if colour
        else (" {} ", "({})", "[{}]")
    )
    pairs = zip(row.guess, row.marks, strict=True)
    return " ".join(forms[mark].format(capitals(tile)) for tile, mark in pairs)


def html(rows: Sequence[Row]) -> str:
    """One line with inline styles, so that blog editors leave it whole."""
    lines = "".join(
        f'<span dir="{direction(row.guess)}" style="display:flex;gap:{_GAP}px;'
        f'max-width:{_extent(len(row.guess))}px;margin:0 0 {_GAP}px">'
        + "".join(_html_tile(*cell) for cell in zip_longest(row.guess, row.marks))
        + "</span>"
        for row in rows
    )
    return (
        f'<span role="img" aria-label="{_alternative(rows)}" '
        f'style="display:block;font:700 26px/{_TILE}px system-ui,sans-serif">{lines}</span>'
    )


def svg(rows: Sequence[Row]) -> str:
    width, height = _extent(max(len(row.guess) for row in rows)), _extent(len(rows))
    shapes = []
    for down, row in enumerate(rows):
        places = range(len(row.guess))
        columns = reversed(places) if direction(row.guess) == "rtl" else places
        for across, (tile, mark) in zip(columns, zip_longest(row.guess, row.marks), strict=True):
            shapes.append(_svg_tile(tile, mark, across * (_TILE + _GAP), down * (_TILE + _GAP)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" text-anchor="middle" '
        'font-family="system-ui,sans-serif" font-weight="700" font-size="26">'
        f"<title>{_alternative(rows)}</title>{''.join(shapes)}</svg>"
    )


def _extent(tile_count: int) -> int:
    return tile_count * (_TILE + _GAP) - _GAP


def _alternative(rows: Sequence[Row]) -> str:
    if not rows[0].marks:
        return f"An empty grid: {len(rows)} tries at a word of {len(rows[0].guess)} letters."
    return escaped(" ".join(map(spoken, rows)))


def _html_tile(tile: str, mark: Mark | None) -> str:
    if mark is None:
        edge = f"box-shadow:inset 0 0 0 2px {_BLANK_EDGE}"
        return f'<span style="flex:1;height:{_TILE}px;border-radius:9px;{edge}"></span>'
    background, ink = PAINTS[mark]
    return (
        '<span style="flex:1;min-width:0;position:relative;text-align:center;border-radius:9px;'
        f'background:{background};color:{ink}">{escaped(capitals(tile))}'
        f'<span style="position:absolute;top:4px;right:4px;{_HTML_CUES[mark]}"></span></span>'
    )


def _svg_tile(tile: str, mark: Mark | None, x: int, y: int) -> str:
    if mark is None:
        box = f'x="{x + 1}" y="{y + 1}" width="{_TILE - 2}" height="{_TILE - 2}" rx="8"'
        return f'<rect {box} fill="none" stroke="{_BLANK_EDGE}" stroke-width="2"/>'
    background, ink = PAINTS[mark]
    return (
        f'<g transform="translate({x} {y})" fill="{ink}">'
        f'<rect width="{_TILE}" height="{_TILE}" rx="9" fill="{background}"/>'
        f'<text x="26" y="35">{escaped(capitals(tile))}</text>'
        f"{_SVG_CUES[mark].format(ink=ink)}</g>"
    )
