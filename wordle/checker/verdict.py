"""What a check found, as plain data that can pass between processes."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Literal, NamedTuple

from wordle.rule.scoring import Mark, Marks

SHAPES = 115_975  # The ways in which ten letters can be equal.


class Note(NamedTuple):
    """One finding. `wording.py` has a sentence for each kind, and the details fill its gaps."""

    kind: str
    details: Mapping[str, str | int] = {}


def note(kind: str, /, **details: str | int) -> Note:
    return Note(kind, details)


class Example(NamedTuple):
    """A pair that was coloured wrongly. `got` is None if the output has no reading as marks."""

    answer: str
    guess: str
    expected: Marks
    got: Marks | None
    output: str = ""


class Verdict(NamedTuple):
    """The result of a check. `print` shows all of it."""

    status: Literal["right", "wrong", "unchecked"]
    causes: tuple[Note, ...] = ()
    function: str | None = None
    choices: tuple[str, ...] = ()  # The functions to choose from, if that is the question.
    reading: tuple[Note, ...] = ()  # How it was called, and where its colours were found.
    legend: tuple[str, ...] = ()  # How it writes grey, yellow and green.
    wrong_shapes: int | None = None  # None if they could not be counted.
    real_pairs: int = 0  # The size of an even sample of real pairs.
    wrong_real_pairs: int = 0
    mistake: str | None = None
    example: Example | None = None
    test: str | None = None  # Code to paste, which fails until the example is mended.
    remarks: tuple[Note, ...] = ()

    @property
    def right(self) -> bool:
        return self.status == "right"

    @classmethod
    def unchecked(cls, kind: str, /, **details: str | int) -> Verdict:
        return cls("unchecked", (Note(kind, details),))

    @classmethod
    def timed_out(cls, seconds: float) -> Verdict:
        return cls.unchecked("timed-out", seconds=f"{seconds:g}")

    @classmethod
    def stopped(cls) -> Verdict:
        return cls.unchecked("stopped")

    @classmethod
    def crashed(cls, detail: str = "") -> Verdict:
        return cls.unchecked("crashed", detail=detail)

    def to_json(self) -> str:
        example = self.example and self.example._asdict()
        return json.dumps({"right": self.right, **self._asdict(), "example": example})

    @classmethod
    def from_json(cls, text: str) -> Verdict:
        data = json.loads(text)
        for name in ("causes", "reading", "remarks"):
            data[name] = tuple(Note(*item) for item in data[name])
        data["choices"], data["legend"] = tuple(data["choices"]), tuple(data["legend"])
        data["example"] = data["example"] and _example(data["example"])
        return cls(*(data[name] for name in cls._fields))

    def __bool__(self) -> bool:
        """Without this, `assert check(f)` would pass for any function."""
        return self.right

    def __str__(self) -> str:
        # The wording is written in terms of this module, so it cannot be imported above.
        return str(import_module("wordle.checker.wording").report(self))

    def __repr__(self) -> str:
        """One line, since pytest shows this in a failure and cuts anything long."""
        return f"<{import_module('wordle.checker.wording').summary(self)}>"


class UncheckableError(Exception):
    """Ends a check that can reach no judgement."""

    def __init__(self, *causes: Note) -> None:
        super().__init__(*causes)
        self.verdict = Verdict("unchecked", causes)


def _example(data: dict[str, Any]) -> Example:
    expected, got = (tuple(map(Mark, data[name] or ())) for name in ("expected", "got"))
    return Example(data["answer"], data["guess"], expected, got or None, data["output"])
