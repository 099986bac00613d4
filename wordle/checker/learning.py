"""Finds out how a function wants to be called, and where and how it writes its colours."""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import eq
from typing import NamedTuple

from wordle.checker import channels
from wordle.checker.channels import Channel
from wordle.checker.console import few_steps
from wordle.checker.legend import ALL_GREEN, ALL_GREY, Legend, learn, template
from wordle.checker.names import answer_is_first
from wordle.checker.pairs import LENGTH, OTHER_LETTERS, Pairs, lessons, some_shapes
from wordle.checker.reader import Reader
from wordle.checker.subject import RAISED, Style, Subject
from wordle.checker.verdict import UncheckableError, note
from wordle.rule.scoring import Marks

_REPEATED_LETTERS = 150


class Reading(NamedTuple):
    """One way to call the function and read its output, and how well the function did that way."""

    style: Style
    channel: Channel
    legend: Legend
    lessons_passed: int
    passed: int

    @property
    def perfect(self) -> bool:
        return self.passed == len(trial().marks)

    @property
    def knows_every_colouring(self) -> bool:
        return self.lessons_passed == len(lessons().marks)

    def marks(self, subject: Subject, pairs: Pairs) -> list[Marks | None]:
        reader = Reader(self.legend, len(pairs.guesses[0]) if pairs.guesses else LENGTH)
        outputs = subject.outputs(pairs, self.style, self.channel.extract)
        return list(map(reader.__getitem__, outputs))


@cache
def trial() -> Pairs:
    """The lessons in two alphabets, which shows where an output holds the words' own letters.

    Then come repeated letters, which some functions get right in one letter case only.
    """
    parts = lessons(), lessons().respelt(OTHER_LETTERS), some_shapes(_REPEATED_LETTERS)
    return Pairs.of(row for part in parts for row in part.rows())


def styles(subject: Subject) -> Iterator[Style]:
    """The order that the names suggest comes first. Lists are for code that strings break."""
    first = bool(answer_is_first(*subject.entry.parameters))
    for lists in (False, True):
        for upper in (False, True):
            yield from (Style(order, upper, lists) for order in (first, not first))
        if RAISED not in subject.outputs(trial(), Style(first), channels.result):
            return


def best_reading(subject: Subject) -> Reading | None:
    _check_first_calls(subject, next(styles(subject)))
    found: list[Reading] = []
    for style in styles(subject):
        # Capitals would hide a fault such as `if letter == "z"`.
        if style.upper and (best := _best(found)) and _singles_out_a_letter(subject, best):
            return best
        for reading in _readings(subject, style):
            if reading.perfect:
                return reading
            found.append(reading)
    return _best(found)


def _best(readings: Sequence[Reading]) -> Reading | None:
    return max(readings, key=lambda r: (r.legend.complete, r.passed), default=None)


def _singles_out_a_letter(subject: Subject, reading: Reading) -> bool:
    sample = some_shapes(_REPEATED_LETTERS)
    in_each = (reading.marks(subject, pairs) for pairs in (sample, sample.respelt(OTHER_LETTERS)))
    return reading.legend.complete and next(in_each) != next(in_each)


def _check_first_calls(subject: Subject, style: Style) -> None:
    """Most endless loops, and most functions with a memory, show in a few calls."""
    rows = lessons().rows()[::30] + some_shapes(_REPEATED_LETTERS).rows()[:4]
    there_and_back = Pairs.of(rows + rows[::-1])
    with few_steps():
        outputs = subject.outputs(there_and_back, style, channels.result)
    for row, first, second in zip(rows, outputs, reversed(outputs), strict=False):
        if first != second:
            raise UncheckableError(note("remembers", call=subject.call_text(*row, style)))


def _readings(subject: Subject, style: Style) -> Iterator[Reading]:
    """What it returns is what counts, if that holds colours. What it prints may be debugging."""
    returns_colours = False
    for channel in _channels(subject, style):
        if returns_colours and channel.notes[0].kind == "printed":
            return
        if reading := _reading(subject, style, channel):
            returns_colours |= reading.legend.complete and channel.notes[0].kind == "returned"
            yield reading
            if reading.knows_every_colouring and channel is channels.RETURNED:
                return


def _channels(subject: Subject, style: Style) -> list[Channel]:
    found: list[Channel] = []

    def collect(value: object, printed: str, guess: str) -> str:
        if not found:
            found.extend(channels.returned_channels(value, guess))
            found.extend(channels.printed_channels(printed))
        return ""

    subject.outputs(trial(), style, collect)
    return found


def _reading(subject: Subject, style: Style, channel: Channel) -> Reading | None:
    outputs, count = subject.outputs(trial(), style, channel.extract), len(lessons().marks)
    shared = map(template, outputs, outputs[count:], strict=False)
    templates = dict(zip(lessons().marks, shared, strict=False))
    if not (legend := learn(templates)):
        return None
    if _announces_a_win(legend, outputs[count - 1], templates[ALL_GREY], outputs):
        legend = legend._replace(win=templates[ALL_GREEN])
    read = map(Reader(legend, LENGTH).__getitem__, outputs)
    passed = list(map(eq, read, trial().marks, strict=True))
    return Reading(style, channel, legend, sum(passed[:count]), sum(passed))


def _announces_a_win(legend: Legend, output: str, all_grey: str, outputs: Sequence[str]) -> bool:
    """Whether the output for five greens is like "You win!", and not a row that went wrong."""
    is_a_row = any(Reader(legend, length)[output] for length in range(3, 3 * LENGTH))
    is_like_one = (output[:1] in "[({" and output[:1] == all_grey[:1]) or (
        len(output) == len(all_grey) and len(set(output)) == 1
    )
    is_its_own = outputs[: len(lessons().marks)].count(output) == 1
    return is_its_own and not is_like_one and not is_a_row and output not in (RAISED, "None", "")
