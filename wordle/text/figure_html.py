"""A figure as HTML that needs no style sheet or script.

The reasons are in a <details>, which opens by touch, keyboard and screen reader alike.
"""

from wordle.message import Message
from wordle.rule.scoring import Row
from wordle.text import pictures
from wordle.text.figure import Figure, Group
from wordle.text.markup import escaped

_TEXT = "font:15px/1.45 system-ui,sans-serif"
_LINE = "display:flex;flex-wrap:wrap;align-items:center;gap:0 8px;min-height:44px"
_BESIDE = "flex:1 1 64px;font:13px/14px system-ui,sans-serif"


def block(figure: Figure) -> str:
    """Large tiles, with the answer above and the reasons below."""
    if figure.is_bare:
        return pictures.html(figure.rows, figure.wording)
    parts = [_label(figure, figure.heading)]
    for group in figure.groups:
        tiles = pictures.html(group.rows, figure.wording, ringed=group.wrong_places)
        parts += [_label(figure, group.label), tiles]
    if figure.answer:
        question = escaped(figure.say(Message("Why these colours?")))
        summary = f'<summary style="padding:6px 0;cursor:pointer">{question}</summary>'
        parts.append(f"<details>{summary}{_reasons(figure)}</details>")
    return f'<div style="{_TEXT}">{"".join(parts)}</div>'


def line(figure: Figure) -> str:
    """A figure of one row, as tall as a line of code. Wrong marks take a second line."""
    *mistakes, right = figure.groups
    parts = [f'<div style="{_LINE};margin:0 0 -8px">{_beside(figure, m)}</div>' for m in mistakes]
    if figure.answer:
        cells = _beside(figure, right, _answer_and_question(figure))
        summary = f'<summary style="{_LINE};cursor:pointer">{cells}</summary>'
        parts.append(f"<details>{summary}{_reasons(figure)}</details>")
    else:
        parts.append(f'<div style="{_LINE}">{_beside(figure, right)}</div>')
    return f'<div style="flex:1;min-width:0;{_TEXT}">{"".join(parts)}</div>'


def _answer_and_question(figure: Figure) -> str:
    text = figure.heading
    if figure.wrong and figure.answer:
        text = Message("✓ Right for {word}", word=figure.answer.capitals)
    question = escaped(figure.say(Message("Why?")))
    return f'<span style="margin-right:2px">{escaped(figure.say(text))}</span> <u>{question}</u>'


def _beside(figure: Figure, group: Group, markup: str = "") -> str:
    """Small tiles, and then the markup or else the group's label."""
    tiles = pictures.html(group.rows, figure.wording, pictures.SMALL, group.wrong_places)
    return f'{tiles}<span style="{_BESIDE}">{markup or escaped(figure.say(group.label))}</span>'


def _label(figure: Figure, label: Message | None) -> str:
    text = escaped(figure.say(label))
    return f'<div style="margin:6px 0;font-weight:600">{text}</div>' if text else ""


def _reasons(figure: Figure) -> str:
    return "".join(_reasons_for(figure, row) for row in figure.rows)


def _reasons_for(figure: Figure, row: Row) -> str:
    name = f"<b>{escaped(row.guess.capitals)}</b>" if len(figure.rows) > 1 else ""
    items = "".join(f"<li>{escaped(reason)}</li>" for reason in figure.reasons(row))
    return f'{name}<ol style="margin:0 0 10px;padding:0 0 0 1.6em;text-align:start">{items}</ol>'
