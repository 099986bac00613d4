"""A figure as one image. An image cannot open, so its reasons are written out."""

import re

from wordle.message import Joined, Message
from wordle.text import pictures
from wordle.text.figure import Figure
from wordle.text.markup import escaped
from wordle.text.pictures import LARGE
from wordle.text.rows import spoken

# Text needs a background of its own, since the image cannot know the page's.
_PAPER, _INK = "#faf8f3", "#22252b"
_MARGIN, _LINE_HEIGHT, _INDENT = 16, 20, 20
# SVG does not wrap text. Lines of this many characters fit this width in common fonts.
# The pattern is not compiled here, since that would slow the opening of the Embed dialog.
_TEXT_WIDTH, _LINE = 330, r"\S.{0,37}(?=\s|$)|\S{38}"


def image(figure: Figure) -> str:
    if figure.is_bare:
        return pictures.svg(figure.rows, figure.wording)
    sheet = _drawn(figure)
    tiles_width = LARGE.extent(max(row.guess.length for row in figure.rows))
    width = max(tiles_width, _TEXT_WIDTH) + 2 * _MARGIN
    height = sheet.bottom + 2 * _MARGIN
    reasons = " ".join(reason for row in figure.rows for reason in figure.reasons(row))
    content = (
        f"<desc>{escaped(reasons)}</desc>"
        f'<rect width="{width}" height="{height}" rx="14" fill="{_PAPER}"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(sheet.shapes)}</g>'
    )
    return pictures.svg_of(content, width, height, figure.say(_alternative(figure)))


class _Sheet:
    """Shapes, each below the one before."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.bottom = 0

    def add(self, shape: str, height: int) -> None:
        self.shapes.append(shape)
        self.bottom += height

    def label(self, text: str) -> None:
        for line in re.findall(_LINE, text):
            self.add(self._text(line, 0, weight=700), _LINE_HEIGHT + 6)

    def item(self, number: int, text: str) -> None:
        self.add(self._text(f"{number}.", 0), 0)
        for line in re.findall(_LINE, text):
            self.add(self._text(line, _INDENT), _LINE_HEIGHT)

    def _text(self, text: str, x: int, weight: int = 400) -> str:
        style = f'text-anchor="start" font-size="14" font-weight="{weight}" fill="{_INK}"'
        return f'<text x="{x}" y="{self.bottom + 15}" {style}>{escaped(text)}</text>'


def _drawn(figure: Figure) -> _Sheet:
    sheet = _Sheet()
    sheet.label(figure.say(figure.heading))
    for group in figure.groups:
        sheet.label(figure.say(group.label))
        tiles = pictures.svg_tiles(group.rows, sheet.bottom, group.wrong_places)
        sheet.add(tiles, LARGE.extent(len(group.rows)) + 10)
    for row in figure.rows if figure.answer else ():
        if len(figure.rows) > 1:
            sheet.label(row.guess.capitals)
        for number, reason in enumerate(figure.reasons(row), 1):
            sheet.item(number, reason)
    return sheet


def _alternative(figure: Figure) -> Message:
    parts = [figure.heading]
    for group in figure.groups:
        parts += [group.label, Joined(spoken(row) for row in group.rows)]
    return Joined(parts, " — ")
