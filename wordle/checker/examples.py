"""Chooses the failing pair to show, and writes a test for it."""

from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from operator import ne
from string import ascii_lowercase

from wordle.checker import channels
from wordle.checker.entries import Entry
from wordle.checker.learning import Reading, trial
from wordle.checker.pairs import LENGTH, LETTERS, Pairs, lessons
from wordle.checker.subject import Subject
from wordle.checker.verdict import Example
from wordle.rule.scoring import Marks

_SHAPES_TRIED, _GUESSES_TRIED = 150, 40


def failures(pairs: Pairs, got: Sequence[Marks | None]) -> list[Example]:
    return [Example(*row) for row in zip(*pairs, got, strict=True) if row[2] != row[3]]


def complexity(example: Example) -> tuple[int, int, int]:
    """The simplest has the fewest wrong tiles, then repeated letters, then coloured tiles."""
    wrong = sum(map(ne, example.expected, example.got, strict=True)) if example.got else LENGTH + 1
    letters = len(set(example.answer)) + len(set(example.guess))
    return wrong, -letters, sum(map(bool, example.expected))


def real_pairs_like(examples: Iterable[Example], words: Sequence[str]) -> Pairs:
    """Real words whose letters are equal in the same ways as these made-up ones."""
    by_shape = defaultdict(list)
    for word in words:
        by_shape[_shape(word)].append(word)
    simplest = nsmallest(_SHAPES_TRIED, examples, key=complexity)
    found = (next(_pairs_like(example, by_shape), None) for example in simplest)
    return Pairs.of(filter(None, found))


def _pairs_like(
    example: Example, by_shape: dict[tuple[int, ...], list[str]]
) -> Iterator[tuple[str, str]]:
    answers = " ".join(by_shape[_shape(example.answer)])
    wanted = "".join(letter if letter in example.guess else "." for letter in example.answer)
    others = dict.fromkeys(map(ord, ascii_lowercase), ord("."))
    guesses = by_shape[_shape(example.guess)]
    for guess in guesses[:: len(guesses) // _GUESSES_TRIED + 1]:
        if (
            at := answers.translate(others | str.maketrans(guess, example.guess)).find(wanted)
        ) >= 0:
            yield answers[at : at + LENGTH], guess


def _shape(word: str) -> tuple[int, ...]:
    return tuple(map(word.index, word))


def general_test(entry: Entry) -> str:
    """For a function whose call, or whose right output, cannot be written as one expression."""
    owner, dot, method = entry.name.rpartition(".")
    target = f"{owner}.__new__({owner}).{method}" if dot else method
    if entry.pasteable:
        target = f"lambda {', '.join(entry.parameters)}: {entry.written.format(*entry.parameters)}"
    lines = (
        "def test_colours():",
        "from wordle.checker import check",
        f"assert check({target}).right",
    )
    return "\n    ".join(lines)


def pasteable_test(subject: Subject, reading: Reading, example: Example) -> str | None:
    """A pytest test, which compares with what the function itself writes for those colours."""
    entry, prints = subject.entry, reading.channel.notes[0].kind == "printed"
    call = subject.call_text(example.answer, example.guess, reading.style)
    wanted = _right_output(subject, reading, example, prints)
    if wanted is None or not entry.pasteable:
        return None
    name = f"test_{example.guess}_against_{example.answer}"
    if prints:
        return f"def {name}(capsys):\n    {call}\n    assert capsys.readouterr().out == {wanted!r}"
    try:
        literal_eval(wanted)
    except ValueError, SyntaxError:
        return f"def {name}():\n    assert repr({call}) == {wanted!r}"
    return f"def {name}():\n    assert {call} == {wanted}"


def _right_output(subject: Subject, reading: Reading, example: Example, prints: bool) -> str | None:
    """Its output for the lesson with the true colours, in the letters of the example's guess."""
    at = lessons().marks.index(example.expected)
    taught = reading.marks(subject, trial())[at] == example.expected
    if not taught or any(item.kind == "by-letter" for item in reading.channel.notes):
        return None
    whole = channels.PRINTED if prints else channels.RETURNED
    outputs = subject.outputs(trial(), reading.style, whole.extract)
    text, other = outputs[at], outputs[at + len(lessons().marks)]
    letters = dict(zip(LETTERS, example.guess, strict=False))
    letters |= {old.upper(): new.upper() for old, new in letters.items()}
    written = [a if a == b else letters.get(a) for a, b in zip(text, other, strict=False)]
    if None in written or len(text) != len(other) or " at 0x" in text:
        return None
    return "".join(map(str, written))
