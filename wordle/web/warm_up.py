"""Runs Compare's code in spare moments, so that the browser optimises the interpreter under it.

Chromium keeps that machine code for the next visit only once there is enough of it.
"""

import asyncio

from wordle.rule.language import ENGLISH
from wordle.rule.steps import steps
from wordle.web.board import Line, picture

# Each is short enough that a key pressed meanwhile does not wait.
_SLICES = 180


async def warm_up() -> None:
    await asyncio.sleep(0.5)
    for _ in range(_SLICES):
        await asyncio.sleep(0.003)
        picture(Line("lolly", steps(ENGLISH.word("lolly"), ENGLISH.word("allow"))[-1].marks))
