"""What a blogger pastes. Each piece of markup is one block, which Markdown leaves alone."""

import re

from wordle.message import PLAIN_ENGLISH, Message, Wording
from wordle.text import figure_html, figure_svg, figure_text
from wordle.text.markup import escaped
from wordle.text.subject import Subject

_MAX_WIDTH = 544
_BOX = f"display:block;max-width:{_MAX_WIDTH}px;margin:1em auto"


def element(subject: Subject, site: str) -> str:
    attributes = {"view": subject.view, **subject.attributes}
    chosen = {"marks": " ".join(subject.marks), "theme": subject.theme}
    attributes |= {name: value for name, value in chosen.items() if value}
    written = [f'{name}="{escaped(value)}"' for name, value in attributes.items()]
    written += ["steps"] * subject.steps
    room = "" if subject.compact else f";min-height:{subject.height}px"
    return _element(site, f'{" ".join(written)} style="{_BOX}{room}"', _stand_in(subject, site))


def check_element(code: str, fragment: str, site: str, wording: Wording = PLAIN_ENGLISH) -> str:
    """An element that opens Check with this code. A blank line would end Markdown's block."""
    text = escaped(code).replace("\n", "&#10;")
    label = escaped(wording.say(Message("Open this code in Check")))
    stand_in = f'<pre tabindex="0">{text}</pre><a href="{escaped(site + fragment)}">{label}</a>'
    return _element(site, f'view="check" style="{_BOX}"', stand_in)


def iframe(subject: Subject, site: str) -> str:
    theme = f"&theme={subject.theme}" if subject.theme else ""
    source = escaped(f"{site}{subject.whole_fragment}&embed=1{theme}")
    return (
        f'<iframe src="{source}" title="{escaped(subject.figure.say(subject.caption))}" '
        f'height="{subject.height}" loading="lazy" allow="clipboard-write; web-share" '
        f'style="width:100%;max-width:{_MAX_WIDTH}px;border:0;border-radius:14px"></iframe>'
    )


def html(subject: Subject, site: str) -> str:
    return f"<div>{_stand_in(subject, site)}</div>"


def svg(subject: Subject, site: str) -> str:
    image = figure_svg.image(subject.figure)
    return f"<div><div>{image}</div>{_link(subject, site, subject.caption)}</div>"


def emoji(subject: Subject, site: str) -> str:
    return "\n".join(filter(None, [figure_text.emoji(subject.figure), _way_back(subject, site)]))


def markdown(subject: Subject, site: str) -> str:
    way_back = _way_back(subject, site)
    if site and subject.fragment:
        link = re.sub(r"[()*]", lambda sign: f"%{ord(sign[0]):X}", way_back)
        way_back = f"[{subject.figure.say(subject.caption)}]({link})"
    return "\n\n".join(filter(None, [figure_text.markdown(subject.figure), way_back]))


FORMS = {form.__name__: form for form in (element, iframe, html, svg, markdown, emoji)}
LIVE_FORMS = ("element", "iframe")


def _element(site: str, attributes: str, stand_in: str) -> str:
    return (
        f'<script src="{escaped(site)}embed.js" async></script>\n'
        f"<div><wordle-embed {attributes}>{stand_in}</wordle-embed></div>"
    )


def _stand_in(subject: Subject, site: str) -> str:
    if not subject.compact:
        return figure_html.block(subject.figure) + _link(subject, site, subject.caption)
    link = _link(subject, site, Message("Try it"))
    return (
        f'<div style="display:flex;gap:4px;max-width:{_MAX_WIDTH}px;'
        f'font:13px/44px system-ui,sans-serif">{figure_html.line(subject.figure)}{link}</div>'
    )


def _link(subject: Subject, site: str, label: Message) -> str:
    way_back = escaped(_way_back(subject, site))
    if site and subject.fragment:
        return f'<a href="{way_back}">{escaped(subject.figure.say(label))}</a>'
    return way_back


def _way_back(subject: Subject, site: str) -> str:
    if site and subject.fragment:
        return site + subject.whole_fragment
    if code := subject.attributes.get("puzzle"):
        return subject.figure.say(Message("Puzzle code: {code}", code=code))
    return ""
