"""Draws a player's totals and the chart of their wins, after a game and in Statistics."""

from typing import Any

from wordle.app.play.ending import Bar, Figures
from wordle.message import Message, Number, Plural
from wordle.web.dom import element
from wordle.web.palette import say
from wordle.web.panel import Panel
from wordle.web.protocols import Element


def draw_figures(panel: Panel[Any], figures: Figures, just_won_in: int = 0) -> None:
    panel.find(".figures").replaceChildren(
        *(
            element("div", "", element("dt", "", say(name)), element("dd", "", say(value)))
            for name, value in figures.named
        )
    )
    most = max(bar.wins for bar in figures.bars) or 1
    latest = min(just_won_in, figures.bars[-1].guesses)
    panel.find(".bars").replaceChildren(
        *(_bar(bar, most, is_latest=bar.guesses == latest) for bar in figures.bars)
    )


def _bar(bar: Bar, most: int, *, is_latest: bool) -> Element:
    guesses, wins, or_more = bar
    label: Message = Plural(
        "Won in {count} guess: {wins:,}", "Won in {count} guesses: {wins:,}", guesses, wins=wins
    )
    if or_more:
        label = Message("Won in {count} guesses or more: {wins:,}", count=guesses, wins=wins)
    return element(
        "li",
        "latest" if is_latest else "" if wins else "none",
        element("span", "", f"{guesses}+" if or_more else str(guesses)),
        element("b", "", say(Number(wins))),
        style=f"--share:{wins / most}",
        aria_label=say(label),
    )
