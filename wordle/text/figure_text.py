"""A figure as emoji, alone or in Markdown."""

import re

from wordle.text import rows
from wordle.text.figure import Figure


def emoji(figure: Figure) -> str:
    """Only squares, and the labels that tell wrong marks from true ones."""
    lines = (f"{rows.emoji(group.rows)} {figure.say(group.label)}" for group in figure.groups)
    return "\n".join(line.rstrip(" ") for line in lines)


def markdown(figure: Figure) -> str:
    blocks = [literal(figure.say(figure.heading)), emoji(figure).replace("\n", "  \n")]
    for row in figure.rows if figure.answer else ():
        items = (f"{n}. {literal(reason)}" for n, reason in enumerate(figure.reasons(row), 1))
        blocks += [f"**{literal(row.guess.capitals)}**", "\n".join(items)]
    return "\n\n".join(filter(None, blocks))


def literal(text: str) -> str:
    """Text in which neither Markdown nor a blog's template engine finds any markup."""
    return re.sub(r"[\\`*_{}\[\]<>&#+\-~|$!]", lambda sign: f"&#{ord(sign[0])};", text)
