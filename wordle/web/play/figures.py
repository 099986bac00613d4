"""Draws a player's totals and the chart of their wins, after a game and in Statistics."""

from typing import Any

from wordle.app.play.ending import Bar, Figures
from wordle.message import Message, Number, Plural
from wordle.text.markup import escaped
from wordle.web.palette import say
from wordle.web.panel import Panel


def draw_figures(panel: Panel[Any], figures: Figures, just_won_in: int = 0) -> None:
    panel.find(".figures").innerHTML = "".join(
        f"<div><dt>{_text(name)}</dt><dd>{_text(value)}</dd></div>" for name, value in figures.named
    )
    most = max(bar.wins for bar in figures.bars) or 1
    latest = min(just_won_in, figures.bars[-1].guesses)
    panel.find(".bars").innerHTML = "".join(
        _bar(bar, most, is_latest=bar.guesses == latest) for bar in figures.bars
    )


def _bar(bar: Bar, most: int, *, is_latest: bool) -> str:
    guesses, wins, or_more = bar
    label: Message = Plural(
        "Won in {count} guess: {wins:,}", "Won in {count} guesses: {wins:,}", guesses, wins=wins
    )
    if or_more:
        label = Message("Won in {count} guesses or more: {wins:,}", count=guesses, wins=wins)
    style = "latest" if is_latest else "" if wins else "none"
    return (
        f'<li class="{style}" style="--share:{wins / most}" aria-label="{_text(label)}">'
        f"<span>{guesses}{'+' if or_more else ''}</span><b>{_text(Number(wins))}</b></li>"
    )


def _text(message: Message | str) -> str:
    return escaped(say(message))
