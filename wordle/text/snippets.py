"""What a blogger pastes. Each piece of markup is one block, which Markdown leaves alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle.rule.language import ENGLISH
from wordle.rule.rules import CLASSIC
from wordle.rule.scoring import Row
from wordle.text import pictures
from wordle.text.pictures import escaped
from wordle.text.rows import emoji as emoji_rows

_MAX_WIDTH, _PLAY_HEIGHT = 544, 560
_COMPARE_HEIGHT, _ROW_HEIGHT, _FIELD_HEIGHT = 310, 82, 80


class Subject(NamedTuple):
    """What is embedded. With no `fragment`, nothing may lead back to it."""

    view: str
    attributes: dict[str, str]
    fragment: str
    rows: Sequence[Row]
    caption: str
    theme: str = ""  # of the live forms; none follows the reader's system

    @property
    def height(self) -> int:
        """Enough for the live view, so that it moves no text when it opens."""
        if self.view == "play":
            return _PLAY_HEIGHT
        return (
            _COMPARE_HEIGHT + _ROW_HEIGHT * len(self.rows) + _FIELD_HEIGHT * (len(self.rows) // 2)
        )


def comparison(answer: str, rows: Sequence[Row], fragment: str) -> Subject:
    words = {"answer": answer, "guess": " ".join("".join(row.guess) for row in rows)}
    return Subject("compare", words, fragment, rows, "See why each tile has its colour")


def challenge(token: str, length: int, fragment: str) -> Subject:
    """A blank grid, so that no form of it spoils the word."""
    rows = [Row(ENGLISH.word("_" * length), ())] * CLASSIC.turns
    return Subject("play", {"puzzle": token}, fragment, rows, f"Guess my {length}-letter word")


def element(subject: Subject, site: str) -> str:
    attributes = {"view": subject.view, **subject.attributes}
    attributes |= {"theme": subject.theme} if subject.theme else {}
    written = " ".join(f'{name}="{escaped(value)}"' for name, value in attributes.items())
    room = f"display:block;max-width:{_MAX_WIDTH}px;min-height:{subject.height}px;margin:1em auto"
    return (
        f'<script src="{escaped(site)}embed.js" async></script>\n'
        f'<div><wordle-embed {written} style="{room}">'
        f"{pictures.html(subject.rows)}{_link(subject, site)}</wordle-embed></div>"
    )


def iframe(subject: Subject, site: str) -> str:
    theme = f"&theme={subject.theme}" if subject.theme else ""
    source = escaped(f"{site}{subject.fragment}&embed=1{theme}")
    return (
        f'<iframe src="{source}" title="{subject.caption}" '
        f'height="{subject.height}" loading="lazy" allow="clipboard-write; web-share" '
        f'style="width:100%;max-width:{_MAX_WIDTH}px;border:0;border-radius:14px"></iframe>'
    )


def html(subject: Subject, site: str) -> str:
    return f"<div>{pictures.html(subject.rows)}{_link(subject, site)}</div>"


def svg(subject: Subject, site: str) -> str:
    return f"<div><div>{pictures.svg(subject.rows)}</div>{_link(subject, site)}</div>"


def emoji(subject: Subject, site: str) -> str:
    return "\n".join(filter(None, [emoji_rows(subject.rows), _way_back(subject, site)]))


def markdown(subject: Subject, site: str) -> str:
    grid = emoji_rows(subject.rows).replace("\n", "  \n")
    if not (site and subject.fragment):
        return "\n\n".join(filter(None, [grid, _way_back(subject, site)]))
    link = re.sub(r"[()*]", lambda sign: f"%{ord(sign[0]):X}", site + subject.fragment)
    return f"{grid}\n\n[{subject.caption}]({link})"


FORMS = {form.__name__: form for form in (element, iframe, html, svg, markdown, emoji)}
LIVE_FORMS = ("element", "iframe")


def _link(subject: Subject, site: str) -> str:
    if site and subject.fragment:
        return f'<a href="{escaped(site + subject.fragment)}">{subject.caption}</a>'
    return _way_back(subject, site)


def _way_back(subject: Subject, site: str) -> str:
    if site and subject.fragment:
        return site + subject.fragment
    return f"Puzzle code: {subject.attributes['puzzle']}" if subject.view == "play" else ""
