"""The whole history as one file."""

import json
from itertools import chain, count
from typing import Any, NamedTuple

from wordle.errors import FileError, RecordError
from wordle.message import Message
from wordle.saves import encoding
from wordle.saves.carried import Carried, all_carried, entry
from wordle.saves.record import Record
from wordle.saves.saves import Saves

MAX_BYTES = 20_000_000
_TYPE = "wordle-history"


class Imported(NamedTuple):
    new: int
    already_here: int


def export_history(saves: Saves, site: str) -> str:
    """Records that this version cannot read go along as text, so that the copy is whole."""
    games, unreadable = saves.everything()
    carried = {language: each.encoded() for language, each in all_carried(saves.store).items()}
    history = {"type": _TYPE, "format": encoding.FORMAT, "site": site, "carried": carried}
    # The games are JSON already, so they join the object as text, with a line for each.
    opening = json.dumps(history | {"unreadable": unreadable}).removesuffix("}")
    return opening + ', "games": [\n' + ",\n".join(games) + "]}\n"


def import_history(data: bytes, saves: Saves, site: str) -> Imported:
    """Merges all of the file or none of it."""
    history = _history_in(data, site)
    # Decoding one game at a time is quicker. `save_all` writes nothing until it has read them all.
    games = map(_game, count(1), history["games"])
    rescued = _readable(history.get("unreadable"))
    new = saves.save_all(chain(games, rescued), _newer_figures(history.get("carried", {}), saves))
    return Imported(new, len(history["games"]) + len(rescued) - new)


def check_size(size: int) -> None:
    if not size:
        raise FileError(Message("That file is empty."))
    if size > MAX_BYTES:
        most = MAX_BYTES // 10**6
        raise FileError(Message("That file is over {most} MB, too big to be a history.", most=most))


def _history_in(data: bytes, site: str) -> dict[str, Any]:
    check_size(len(data))
    history = _json_in(data)
    if not isinstance(history, dict) or history.get("type") != _TYPE:
        raise FileError(Message("That file is not a history exported from this game."))
    if history.get("format") not in range(1, encoding.FORMAT + 1):
        raise FileError(
            Message("That history is from a newer version of this page, or is damaged.")
        )
    if history.get("site") != site:
        raise FileError(Message("That history is from a site with other words."))
    if not isinstance(history.get("games"), list):
        raise FileError(Message("That history has no list of games."))
    return history


def _readable(texts: object) -> list[Record]:
    """An older release exports the games that a newer one saved as unreadable text."""
    listed = texts if isinstance(texts, list) else []
    return [game for text in listed if isinstance(text, str) and (game := encoding.parse(text))]


def _newer_figures(carried: Any, saves: Saves) -> dict[str, str]:
    """The entries to store. Of two sets of figures that were carried over, the later one counts."""
    if not isinstance(carried, dict):
        raise FileError(Message("The figures that were carried over are damaged."))
    here = all_carried(saves.store)
    theirs = {language: Carried.decoded(fields) for language, fields in carried.items()}
    return dict(
        entry(language, figures)
        for language, figures in theirs.items()
        if language not in here or figures.saved > here[language].saved
    )


def _json_in(data: bytes) -> object:
    try:
        return json.loads(data.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError:
        cause = Message("That file is not UTF-8 text. Save it as UTF-8, or export again.")
    except ValueError, RecursionError:
        cause = Message("That file is not a history: it is not JSON, or it is cut off.")
    raise FileError(cause)


def _game(number: int, fields: object) -> Record:
    try:
        return encoding.decode(fields)
    except RecordError as error:
        raise FileError(
            Message(
                "Game {number:,} in that file cannot be read. {cause} Nothing was imported.",
                number=number,
                cause=error.message,
            )
        ) from None
