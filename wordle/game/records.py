"""A game as stored. docs/formats.md describes it; every later version must read this one."""

import json
from datetime import date
from typing import Any

from wordle.errors import RecordError
from wordle.game.state import KINDS, Game
from wordle.rule.letters import canonical, tiles
from wordle.rule.modes import MODES, TURNS
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

FORMAT = 1

_TYPES = (str, str, str, str, int, str, tuple, int, bool)
_decode = json.JSONDecoder().raw_decode


def as_record(game: Game) -> dict[str, object]:
    return {"format": FORMAT, **game._asdict()}


def dump(game: Game) -> str:
    return json.dumps(as_record(game), ensure_ascii=False, separators=(",", ":"))


def parse(text: str) -> Game | None:
    """None for a record that this version cannot read."""
    try:
        return from_record(_decode(text)[0])
    except (ValueError, RecursionError):
        return None


def from_record(record: Any) -> Game:
    try:
        if record["format"] > FORMAT:
            raise RecordError("is from a newer version of this page")
        game = Game(
            record["kind"],
            record["ref"],
            record["answer"],
            record["begun"],
            record["started"],
            record["mode"],
            tuple(record["moves"]),
            record["hints"],
            record["resigned"],
        )
        if record["format"] == FORMAT and tuple(map(type, game)) == _TYPES and _possible(game):
            return game
    except RecordError:
        raise
    except (KeyError, TypeError, ValueError):
        pass
    raise RecordError("is damaged")


def _possible(game: Game) -> bool:
    """Moves are not checked against the word lists, which may have changed since."""
    kind, ref, answer, begun, _, mode, moves, hints, _ = game
    return (
        kind in KINDS
        and mode in MODES
        and hints >= 0
        and len(moves) <= TURNS
        and answer not in moves[:-1]
        and _is_date(begun)
        and (ref == begun or _is_date(ref) if kind == "daily" else _is_name(ref))
        and _are_words((answer, *moves))
    )


def _is_date(text: str) -> bool:
    return bool(date.fromisoformat(text)) and text[4] == text[7] == "-"


def _is_name(text: str) -> bool:
    return text.isascii() and text.replace("-", "").isalnum()


def _are_words(words: tuple[str, ...]) -> bool:
    # The statistics read every save, so the usual case is settled without a loop.
    text = "".join(words)
    if text.isascii() and text.isalpha() and text.islower():
        lengths = set(map(len, words))
    else:
        lengths = {len(tiles(word)) if canonical(word) == word else 0 for word in words}
    return len(lengths) == 1 and MIN_LETTERS <= lengths.pop() <= MAX_LETTERS
