"""Writes a short definition, from WordNet, of each five-letter English answer."""

import argparse
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.english.senses import WORDNET_DB, Sense, read_senses
from tools.pack_files import MissingSourceError
from wordle.rule.language import ENGLISH
from wordle.words import answers
from wordle.words.meanings import PARTS_OF_SPEECH
from wordle.words.shipped import pack_for

CHOICES = Path(__file__).with_name("chosen-senses.txt")
SHORTEST_CUT, LONGEST = 20, 109
_CHOICE = re.compile(r"(\w+) (?:none|(\w+) (\d+)(?: ([a-z]+))?(?: keep (\d+))?)")
_PAUSES = " ;:,"
# Where a long gloss may end, best first.
_BREAKS = (
    r"; |: | -- ",
    r" \(|,? (?:especially|usually|typically|often|such as|as in|but|so as|so that) ",
    r",? (?:that|which|in which|used|having|with|consisting|or who) ",
)
# A cut after one of these words would leave a phrase unfinished.
_UNFINISHED = re.compile(r"\b(?:a|and|are|as|for|in|is|of|or|that|the|to|together|with)$")


class Choice(NamedTuple):
    """Names one of WordNet's senses. For an inflected answer, `word` is its base word."""

    word: str
    part_of_speech: str
    number: int
    words_kept: int  # With 0, the gloss is cut by the usual rules.


class ChoiceError(Exception):
    """A line of the chosen senses is wrong. The message says which."""


def main(arguments: Sequence[str] | None = None) -> int:
    options, pack = _parser().parse_args(arguments), pack_for(ENGLISH)
    words = set(answers(5)).union(*(era.words for era in pack.schedule().eras))
    try:
        choices = parse_choices(CHOICES.read_text("utf-8"))
        base_words = {choice.word for choice in choices.values() if choice}
        senses = read_senses(words | base_words, options.wordnet_db)
        text = meanings_text(words, senses, choices)
    except (MissingSourceError, ChoiceError) as error:
        print(error, file=sys.stderr)
        return 1
    options.output.mkdir(parents=True, exist_ok=True)
    (options.output / "meanings.txt").write_text(text, encoding="utf-8", newline="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.english.meanings", description=__doc__)
    for option, default, meaning in (
        ("--wordnet-db", WORDNET_DB, "the wordnet-db package's data folder"),
        ("--output", pack_for(ENGLISH).folder, "the folder to write"),
    ):
        parser.add_argument(
            option, type=Path, default=default, metavar="PATH", help=f"{meaning} (%(default)s)"
        )
    return parser


def parse_choices(text: str) -> dict[str, Choice | None]:
    """Each answer's choice, or None if it is to have no meaning. The file explains its format."""
    choices: dict[str, Choice | None] = {}
    for line in text.splitlines():
        if not line or line.startswith("#"):
            continue
        if not (found := _CHOICE.fullmatch(line)):
            raise ChoiceError(f"{CHOICES.name} has a line that names no sense: {line}")
        word, part, number, base, keep = found.groups()
        if word in choices:
            raise ChoiceError(f"{CHOICES.name} has {word} twice")
        choices[word] = Choice(base or word, part, int(number), int(keep or 0)) if part else None
    return choices


def meanings_text(
    words: Iterable[str], senses: Mapping[str, list[Sense]], choices: Mapping[str, Choice | None]
) -> str:
    lines = []
    for word in sorted(words):
        if choice := choices.get(word):
            lines.append(_line(word, _chosen(choice, senses), choice.words_kept))
        elif word not in choices and (sense := commonest(senses.get(word, []))):
            lines.append(_line(word, sense))
    return "".join(lines)


def _line(word: str, sense: Sense, words_kept: int = 0) -> str:
    base = "" if sense.word == word else f"{sense.word}: "
    text = without_examples(sense.gloss)
    if words_kept:
        text = " ".join(text.split()[:words_kept]).rstrip(_PAUSES)
    else:
        text = shortened(text, LONGEST - len(base))
    return f"{word}\t{sense.part_of_speech}\t{base}{text}\n"


def commonest(senses: Iterable[Sense]) -> Sense | None:
    """Names and offensive senses are passed over. A tie goes to WordNet's own order."""

    def rank(sense: Sense) -> tuple[int, int, int]:
        return -sense.uses, sense.number, list(PARTS_OF_SPEECH).index(sense.part_of_speech)

    plain = (sense for sense in senses if not sense.is_name and not sense.is_offensive)
    return min(plain, key=rank, default=None)


def _chosen(choice: Choice, senses: Mapping[str, list[Sense]]) -> Sense:
    for sense in senses.get(choice.word, []):
        if (sense.part_of_speech, sense.number) == (choice.part_of_speech, choice.number):
            return sense
    raise ChoiceError(f"WordNet has no {choice.part_of_speech} {choice.number} for {choice.word}")


def without_examples(gloss: str) -> str:
    text = re.split(r'[;:,] *(?:e\.g\.,? *)?"', gloss)[0].rstrip(_PAUSES)
    return re.sub(r"`(.*?)'", "\u2018\\1\u2019", text)  # WordNet opens a quotation with a backtick.


def shortened(text: str, longest: int = LONGEST) -> str:
    """A long definition ends at a natural break. If it has none, it stays whole."""
    if len(text) <= longest:
        return text
    for pattern in _BREAKS:
        starts = [text[: found.start()].rstrip(_PAUSES) for found in re.finditer(pattern, text)]
        fitting = [start for start in starts if len(start) <= longest and _stands_alone(start)]
        if fitting:
            return fitting[-1]
    return text


def _stands_alone(start: str) -> bool:
    is_balanced = start.count("(") == start.count(")")
    return len(start) >= SHORTEST_CUT and is_balanced and not _UNFINISHED.search(start)


if __name__ == "__main__":
    sys.exit(main())
