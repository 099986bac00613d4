"""Writes the files of a word pack. The makers of the English pack and of the others share it."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from wordle.rule.language import Language
from wordle.rule.rules import Mode
from wordle.solver.engine import engine_for
from wordle.solver.openers import best_openers
from wordle.solver.work import finish
from wordle.words.lexicon import Lexicon, section

ANSWER_WEIGHT = 1000
HIGHEST_HURTFUL_WEIGHT = 20


class MissingSourceError(Exception):
    """A source cannot be read. The message is one line and says what is missing."""


class Section(NamedTuple):
    role: Literal["answer", "guess", "hurtful"]
    weight: int


def list_text(sections: Mapping[str, Section]) -> str:
    """One length's file: sorted words under `[ROLE WEIGHT]` lines, in falling weight."""
    words: defaultdict[Section, list[str]] = defaultdict(list)
    for word in sorted(sections):
        words[sections[word]].append(word)
    ordered = sorted(words, key=lambda heading: (-heading.weight, heading.role))
    return "".join(section(*heading, words[heading]) for heading in ordered)


def with_openers(length: int, text: str, language: Language) -> str:
    """The first guess is the costliest to choose, and the same for every player."""
    engine = finish(engine_for(Lexicon.parse(length, text, language)))
    text += section("opener", 0, list(best_openers(engine, Mode.NORMAL)))
    if length == 5:  # Hard mode's openers take minutes more, so only the usual length has them.
        text += section("hard-opener", 0, list(best_openers(engine, Mode.HARD)))
    return text


def notice(introduction: str, licences: Mapping[str, str]) -> str:
    parts = [f"{name}\n{'=' * len(name)}\n\n{text.rstrip()}\n" for name, text in licences.items()]
    return "\n\n".join([introduction, *parts])


def write_files(folder: Path, texts: Mapping[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
