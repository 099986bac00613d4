"""The whole history as one file."""

import json

from wordle.errors import FileError, RecordError
from wordle.game import records
from wordle.game.saves import Saves
from wordle.game.state import Game
from wordle.rule.phrases import count_of

MAX_BYTES = 20_000_000
_TYPE = "wordle-history"


def export_history(saves: Saves, site: str) -> str:
    """Records that this version cannot read go along as text, so that the copy is whole."""
    parsed = {text: records.parse(text) for text in sorted(saves.texts())}
    history = {
        "type": _TYPE,
        "format": records.FORMAT,
        "site": site,
        "games": [records.as_record(game) for game in parsed.values() if game],
        "unreadable": [text for text, game in parsed.items() if not game],
    }
    return json.dumps(history).replace('{"format"', '\n{"format"') + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileError(f"That file is over {MAX_BYTES // 10**6} MB, too big to be a history.")


def import_history(data: bytes, saves: Saves, site: str) -> str:
    """Merges all of the file or none of it, and says what changed."""
    games = _games_in(data, site)
    changed = sum(saves.save(game) for game in games)
    return f"Imported {count_of(changed, 'game')}; {len(games) - changed:,} already here."


def _games_in(data: bytes, site: str) -> list[Game]:
    check_size(len(data))
    try:
        history = json.loads(data.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError:
        raise FileError("That file is not UTF-8 text. Save it as UTF-8, or export again.") from None
    except (ValueError, RecursionError):
        raise FileError("That file is not a history: it is not JSON, or it is cut off.") from None
    if not isinstance(history, dict) or history.get("type") != _TYPE:
        raise FileError("That file is not a history exported from this game.")
    if history.get("format") != records.FORMAT:
        raise FileError("That history is from a newer version of this page, or is damaged.")
    if history.get("site") != site:
        raise FileError("That history is from a site with other words.")
    if not isinstance(history.get("games"), list):
        raise FileError("That history has no list of games.")
    games = []
    for number, record in enumerate(history["games"], 1):
        try:
            games.append(records.from_record(record))
        except RecordError as error:
            raise FileError(f"Game {number} in that file {error}. Nothing was imported.") from None
    return games
