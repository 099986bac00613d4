"""Lays out a verdict. Its sentences are the checker's own, as on the command line."""

from collections.abc import Iterable, Iterator

from wordle.checker import wording
from wordle.checker.verdict import Example, Verdict
from wordle.message import Joined, Message
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import Mark, Marks
from wordle.text.tile_markup import DrawnRow, tile_label
from wordle.web.board import picture
from wordle.web.dom import element
from wordle.web.palette import say
from wordle.web.protocols import Element


def result_parts(verdict: Verdict) -> Iterator[Element]:
    yield element("h2", "", say(wording.headline(verdict)))
    if verdict.example:
        yield _example(verdict.example)
    if findings := wording.findings(verdict):
        yield element("div", "", *_paragraphs(findings))
    if verdict.choices:
        yield element("p", "chips", *map(_choice, verdict.choices))
    if verdict.test:
        yield _test(verdict.test)
    if reading := wording.reading(verdict):
        heading = element("h3", "", say(Message("How it was read")))
        yield element("div", "", heading, *_paragraphs(reading))
    if remarks := wording.remarks(verdict):
        yield element("div", "", *_paragraphs(remarks, "muted"))


def _paragraphs(lines: Iterable[Message], classes: str = "") -> Iterator[Element]:
    """Whatever follows a line break in a sentence is code."""
    for line in lines:
        prose, _, code = say(line).partition("\n")
        yield element("p", classes, prose)
        if code:
            yield element("pre", "", code)


def _example(example: Example) -> Element:
    pair, *reasons = _paragraphs(wording.example_lines(example))
    sides = ((wording.YOURS, example.got), (wording.TRUTH, example.expected))
    rows = (_side(label, example, marks) for label, marks in sides if marks)
    return element("div", "", pair, element("div", "beside", *rows), *reasons)


def _side(label: Message, example: Example, marks: Marks) -> Element:
    """The first tile that differs is outlined in both rows."""
    guess = ENGLISH.word(example.guess)
    differing = (at for at, mark in enumerate(example.got or ()) if mark != example.expected[at])
    row = picture(DrawnRow.of(guess, marks), next(differing, None))
    spoken = say(Joined(map(tile_label, guess.letters, map(Mark, marks), strict=True), "; "))
    board = element("div", "board", row, role="img", aria_label=spoken)
    return element("div", "", element("h3", "", say(label)), board)


def _choice(name: str) -> Element:
    return element("button", "chip", name, type="button", data_action="choose", data_value=name)


def _test(code: str) -> Element:
    copy = element("button", "", say(Message("Copy")), type="button", data_action="copy_test")
    heading = element("div", "split", element("h3", "", say(wording.TEST)), copy)
    return element("div", "", heading, element("pre", "", code))
