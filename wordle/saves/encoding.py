"""A record as JSON. docs/formats.md describes each format, and every later version reads them."""

import json
import re
from datetime import date
from typing import Any, TypeVar

from wordle.errors import RecordError
from wordle.game.puzzles import PUZZLES, OneAnswer
from wordle.game.stored_words import stored_words
from wordle.message import Message
from wordle.rule.language import ENGLISH
from wordle.rule.rules import Mode
from wordle.saves.record import ChallengeId, DailyId, Kind, Outcome, PracticeId, PuzzleId, Record
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

FORMAT = 2

Fields = dict[str, Any]
Value = TypeVar("Value")

# A field that has its default value is left out, since a browser's storage is small.
_DEFAULTS: Fields = {
    "puzzle": OneAnswer.name,
    "mode": Mode.NORMAL,
    "hints": [],
    "earlier_hints": 0,
    "own": False,
}
_MODES = {mode.value: mode for mode in Mode}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_NAME = re.compile("[A-Za-z0-9-]+")
_FORMAT_1_TURNS = 6
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_from_json = json.JSONDecoder().raw_decode


def dump(record: Record) -> str:
    fields = {
        "format": FORMAT,
        "kind": record.id.kind,
        "ref": record.id.reference,
        "answers": record.answers,
        "moves": record.moves,
        "outcome": record.outcome,
        "begun": record.begun.isoformat(),
        "started": record.started,
        "played": record.played,
    }
    for name, default in _DEFAULTS.items():
        if (value := getattr(record, name)) and value != default:
            fields[name] = value
    return _to_json(fields)


def parse(text: str) -> Record | None:
    """It is None for a record that this version cannot read."""
    try:
        return decode(_from_json(text)[0])
    except (ValueError, RecursionError):
        return None


def is_format_1(text: str) -> bool:
    return text.startswith('{"format":1,')


def is_plainly_over(text: str) -> bool:
    """A quick look at the stored text, which spares parsing thousands of finished games."""
    return '"outcome":"' in text and '"outcome":"playing"' not in text


def decode(fields: Any) -> Record:
    """Raises `RecordError` unless `fields` is a whole record in a known format."""
    try:
        version = _typed(fields["format"], int)
        if 1 <= version <= FORMAT:
            return _record(_DEFAULTS | (_upgraded(fields) if version == 1 else fields))
    except (KeyError, TypeError, ValueError):
        raise RecordError(Message("It is damaged.")) from None
    raise RecordError(Message("It is from a newer version of this page."))


def _upgraded(old: Fields) -> Fields:
    """Format 1 did not say when a game was last played, so its start stands in for that."""
    answer, *moves = _keys([old["answer"], *_typed(old["moves"], list)])
    if len(moves) > _FORMAT_1_TURNS or old["answer"] in old["moves"][:-1]:
        raise ValueError
    if answer in moves:
        outcome = Outcome.WON
    elif _typed(old["resigned"], bool):
        outcome = Outcome.RESIGNED
    else:
        outcome = Outcome.LOST if len(moves) == _FORMAT_1_TURNS else Outcome.PLAYING
    kept = {name: old[name] for name in ("kind", "ref", "moves", "mode", "begun", "started")}
    added = {"answers": [answer], "outcome": outcome, "played": old["started"]}
    return kept | added | {"earlier_hints": old["hints"]}


def _record(fields: Fields) -> Record:
    """Moves are not checked against the word lists, which may have changed since."""
    answers, earlier_hints = _typed(fields["answers"], list), _typed(fields["earlier_hints"], int)
    if not answers or earlier_hints < 0:
        raise ValueError
    words = _keys(answers + fields["moves"])
    return Record(
        id=_puzzle_id(fields["kind"], fields["ref"]),
        answers=words[: len(answers)],
        begun=date.fromisoformat(fields["begun"]),
        started=_typed(fields["started"], int),
        played=_typed(fields["played"], int),
        mode=_MODES[fields["mode"]],
        moves=words[len(answers) :],
        outcome=_OUTCOMES[fields["outcome"]],
        hints=tuple(map(str, _typed(fields["hints"], list))),
        earlier_hints=earlier_hints,
        own=_typed(fields["own"], bool),
        puzzle=PUZZLES[fields["puzzle"]].name,
    )


def _puzzle_id(kind: str, ref: str) -> PuzzleId:
    if kind == Kind.DAILY:
        return DailyId(date.fromisoformat(ref))
    if not _NAME.fullmatch(ref):
        raise ValueError
    return PracticeId(ref) if Kind(kind) is Kind.PRACTICE else ChallengeId(ref)


def _keys(texts: list[str]) -> tuple[str, ...]:
    # The statistics read every save, so plain English words are settled without reading each one.
    letters, lengths = "".join(texts), set(map(len, texts))
    plain = letters.isascii() and letters.isalpha() and letters.islower()
    if plain and len(lengths) == 1 and MIN_LETTERS <= lengths.pop() <= MAX_LETTERS:
        return tuple(texts)
    # Keys are folded already, so the default letter rules serve for any language.
    if not (words := stored_words(texts, ENGLISH)):
        raise ValueError
    return tuple(word.key for word in words)


def _typed(value: object, expected: type[Value]) -> Value:
    if type(value) is not expected:
        raise TypeError
    return value
