"""Scored rows as HTML or SVG that needs no style sheet, script or font."""

from collections.abc import Container, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordle.message import PLAIN_ENGLISH, Joined, Message, Wording
from wordle.rule.scoring import CORRECT, PRESENT, Mark, Row
from wordle.text.markup import escaped
from wordle.text.rows import spoken

# Background and text of each mark. They read on both light and dark pages.
PAINTS = (("#646b78", "#ffffff"), ("#f2c14e", "#241c05"), ("#1d7d56", "#ffffff"))
# The cue besides colour is a tile's shape: yellow is round, and green has a frame.

_BLANK_EDGE, _RING = "#8b8a85", "#e5484d"


class Size(NamedTuple):
    """A tile's measures, in pixels."""

    tile: int
    gap: int
    font: int
    radius: int
    inset: int  # How far a green tile's frame is from its edge.

    def extent(self, tile_count: int) -> int:
        return tile_count * (self.tile + self.gap) - self.gap


LARGE, SMALL = Size(52, 6, 26, 9, 4), Size(24, 3, 13, 5, 2)
_TILE, _PITCH = LARGE.tile, LARGE.tile + LARGE.gap


def html(
    rows: Sequence[Row],
    wording: Wording = PLAIN_ENGLISH,
    size: Size = LARGE,
    ringed: Container[int] = (),
) -> str:
    """One line with inline styles, so that blog editors leave it whole."""
    lines = "".join(_html_row(row, size, ringed) for row in rows)
    length = max(row.guess.length for row in rows)
    width = f"width:{size.extent(length)}px;max-width:100%;"
    # Tiles narrow to fit, and their letters and height must shrink with them.
    fitted = "container-type:inline-size;" if size is LARGE else ""
    return (
        f'<span role="img" aria-label="{escaped(wording.say(_alternative(rows)))}" '
        f'style="display:block;{fitted}{width}'
        f'font:700 {size.font}px/{size.tile}px system-ui,sans-serif">'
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
    # A host that strips the second gap and the font keeps tiles of the full size.
    share = 100 / size.extent(row.guess.length)
    gap, font, line = (
        f"min({px}px,{px * share:.2f}cqw)" for px in (size.gap, size.font, size.tile)
    )
    fitted = f"gap:{gap};font-size:{font};line-height:{line};" if size is LARGE else ""
    return (
        f'<span dir="{row.guess.direction}" style="display:flex;gap:{size.gap}px;{fitted}'
        f'max-width:{size.extent(row.guess.length)}px;margin:0 0 {below}px">{tiles}</span>'
    )


def _html_tile(letter: str, mark: Mark | None, size: Size, ringed: bool) -> str:
    corners = f"border-radius:{size.tile if mark is PRESENT else size.radius}px"
    if mark is None:
        edge = f"box-shadow:inset 0 0 0 2px {_BLANK_EDGE}"
        return f'<span style="flex:1;aspect-ratio:1;{corners};{edge}"></span>'
    (background, ink), frame = PAINTS[mark], ""
    if mark is CORRECT:
        sides = ";".join(f"{side}:{size.inset}px" for side in ("top", "right", "bottom", "left"))
        line = f"border:{size.inset // 2}px solid;border-radius:{size.radius - size.inset + 1}px"
        frame = f'<span style="position:absolute;{sides};{line};opacity:.6"></span>'
    ring = f";outline:2px solid {_RING}" if ringed else ""
    return (
        f'<span style="flex:1;min-width:0;position:relative;text-align:center;{corners};'
        f'background:{background};color:{ink}{ring}">{escaped(letter)}{frame}</span>'
    )


def _svg_outline(x: int, y: int, side: int, radius: int, colour: str) -> str:
    box = f'x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}"'
    return f'<rect {box} fill="none" stroke="{colour}" stroke-width="2"/>'


def _svg_tile(letter: str, mark: Mark | None, x: int, y: int) -> str:
    if mark is None:
        return _svg_outline(x + 1, y + 1, _TILE - 2, 8, _BLANK_EDGE)
    (background, ink), radius = PAINTS[mark], _TILE // 2 if mark is PRESENT else LARGE.radius
    frame = (
        f'<g opacity=".6">{_svg_outline(5, 5, _TILE - 10, 5, ink)}</g>' if mark is CORRECT else ""
    )
    return (
        f'<g transform="translate({x} {y})" fill="{ink}">'
        f'<rect width="{_TILE}" height="{_TILE}" rx="{radius}" fill="{background}"/>'
        f'<text x="26" y="35">{escaped(letter)}</text>'
        f"{frame}</g>"
    )
