"""A record as JSON. docs/formats.md describes each format, and every later version reads them."""

import json
import re
from datetime import date
from operator import attrgetter, itemgetter
from typing import Any

from wordle.errors import RecordError
from wordle.game.puzzles import PUZZLES
from wordle.message import Message
from wordle.rule.language import ENGLISH
from wordle.rule.rules import Mode
from wordle.saves.record import (
    USUAL,
    ChallengeId,
    DailyId,
    Kind,
    ListId,
    Outcome,
    PracticeId,
    PuzzleId,
    Record,
    Variant,
)
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS
from wordle.words.stored_words import stored_words

FORMAT = 2

type Fields = dict[str, Any]

# A field that has its default value is left out, since a browser's storage is small.
_DEFAULTS: Fields = {
    "mode": Mode.NORMAL,
    "hints": [],
    "earlier_hints": 0,
    "own": False,
}
_DEFAULT_VALUES = tuple(Record._field_defaults[name] for name in _DEFAULTS)
_optional_values = attrgetter(*_DEFAULTS)
_KINDS = {kind.value: kind for kind in Kind}
_MODES = {mode.value: mode for mode in Mode}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_NAME = re.compile("[A-Za-z0-9-]+")
_FORMAT_1_TURNS = 6
_required_values = itemgetter(
    "kind", "ref", "answers", "moves", "outcome", "begun", "started", "played"
)
_date = date.fromisoformat
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
_from_json = json.JSONDecoder().raw_decode


def dump(record: Record) -> str:
    fields: Fields = {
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
    if (optional := _optional_values(record)) != _DEFAULT_VALUES:
        triples = zip(_DEFAULTS, optional, _DEFAULT_VALUES, strict=True)
        fields |= {name: value for name, value, usual in triples if value != usual}
    if record.id.variant != USUAL:
        fields |= record.id.variant._asdict()
    return _to_json(fields)


def parse(text: str) -> Record | None:
    """It is None for a record that this version cannot read."""
    try:
        fields, end = _from_json(text)
        # An export copies stored text as it is, so nothing may follow the record.
        return decode(fields) if end == len(text.rstrip("\n")) else None
    except ValueError, RecursionError:
        return None


def is_in_format(text: str, version: int) -> bool:
    return text.startswith(f'{{"format":{version},')


def is_plainly_over(text: str) -> bool:
    """A quick look at the stored text, which spares parsing thousands of finished games."""
    return '"outcome":"' in text and '"outcome":"playing"' not in text


def decode(fields: Any) -> Record:
    """Raises `RecordError` unless `fields` is a whole record in a known format."""
    try:
        if (version := fields["format"]) <= FORMAT:
            current = fields if version == FORMAT else _UPGRADES[version](fields)
            return _record(current)
    except KeyError, TypeError, ValueError:
        raise RecordError(Message("It is damaged.")) from None
    raise RecordError(Message("It is from a newer version of this page."))


def _upgraded(old: Fields) -> Fields:
    """Format 1 did not say when a game was last played, so its start stands in for that."""
    answer, moves = old["answer"], _typed(old["moves"], list)
    if len(moves) > _FORMAT_1_TURNS or answer in moves[:-1]:
        raise ValueError
    if _has_guessed(answer, moves):
        outcome = Outcome.WON
    elif _typed(old["resigned"], bool):
        outcome = Outcome.RESIGNED
    else:
        outcome = Outcome.LOST if len(moves) == _FORMAT_1_TURNS else Outcome.PLAYING
    new = {
        "kind": old["kind"],
        "ref": old["ref"],
        "answers": [answer],
        "moves": moves,
        "outcome": outcome,
        "begun": old["begun"],
        "started": old["started"],
        "played": old["started"],
    }
    # Default values are left out, since a record with no optional field is quicker to read.
    if _typed(old["hints"], int) or old["mode"] != _DEFAULTS["mode"]:
        new |= {"mode": old["mode"], "earlier_hints": old["hints"]}
    return new


def _has_guessed(answer: str, moves: list[str]) -> bool:
    """A move can be the answer in another spelling, such as with a curly apostrophe."""
    if answer in moves:
        return True
    key, *others = _keys([answer, *moves])
    return key in others


_UPGRADES = {1: _upgraded}


def _record(fields: Fields) -> Record:
    """Moves are not checked against the word lists, which may have changed since."""
    kind, ref, answers, moves, outcome, begun, started, played = _required_values(fields)
    variant = _variant(fields) if "puzzle" in fields else USUAL
    boards = PUZZLES[variant.puzzle].boards
    if not (
        type(answers) is list and len(answers) == boards and type(started) is type(played) is int
    ):
        raise ValueError
    words = _keys(answers + moves)
    # Most records have no optional field, and the statistics read thousands.
    is_plain = _DEFAULTS.keys().isdisjoint(fields)
    mode, hints, earlier_hints, own = _DEFAULT_VALUES if is_plain else _options(fields, variant)
    return Record(
        _puzzle_id(kind, ref, variant),
        words[:boards],
        _date(begun),
        started,
        played,
        mode,
        words[boards:],
        _OUTCOMES[outcome],
        hints,
        earlier_hints,
        own,
    )


def _options(fields: Fields, variant: Variant) -> tuple[Mode, tuple[str, ...], int, bool]:
    given = _DEFAULTS | fields
    mode, earlier_hints = _MODES[given["mode"]], _typed(given["earlier_hints"], int)
    if earlier_hints < 0 or not (PUZZLES[variant.puzzle].has_modes or mode is Mode.NORMAL):
        raise ValueError
    hints = tuple(map(str, _typed(given["hints"], list)))
    return mode, hints, earlier_hints, _typed(given["own"], bool)


def _variant(fields: Fields) -> Variant:
    if (language := fields["language"]) != "" and not _NAME.fullmatch(language):
        raise ValueError
    return Variant(fields["puzzle"], language)


def _puzzle_id(kind: str, ref: str, variant: Variant) -> PuzzleId:
    if (known := _KINDS[kind]) is Kind.DAILY:
        return DailyId(_date(ref), variant)
    if not _NAME.fullmatch(ref):
        raise ValueError
    if known is Kind.LIST:
        list_id, word = ref.split("-")
        return ListId(list_id, word, variant)
    return (PracticeId if known is Kind.PRACTICE else ChallengeId)(ref, variant)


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


def _typed[Value](value: object, expected: type[Value]) -> Value:
    if type(value) is not expected:
        raise TypeError
    return value
