"""The spoiler-free result."""

from wordle.game.state import Game
from wordle.rule.modes import TURNS
from wordle.rule.phrases import count_of
from wordle.rule.scoring import SQUARES
from wordle.text.rows import emoji as emoji_rows

HIGH_CONTRAST_SQUARES = "⬛🟦🟧"


def share_text(game: Game, name: str, link: str = "", *, high_contrast: bool = False) -> str:
    heading = f"{name} {len(game.moves) if game.won else 'X'}/{TURNS}"
    heading += "*" if game.mode != "normal" else ""
    heading += f" ({count_of(game.hints, 'hint')})" if game.hints else ""
    grid = emoji_rows(game.rows, HIGH_CONTRAST_SQUARES if high_contrast else SQUARES)
    return "\n\n".join(filter(None, [heading, grid, link]))
