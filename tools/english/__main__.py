"""Writes the English word lists and their notice."""

import argparse
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from tools.english import sources
from tools.english.lists import Vocabulary
from tools.english.senses import INSTALL_WORDNET_DB, WORDNET_DB
from wordle.rule.rules import Mode
from wordle.site.site_words import english_schedule
from wordle.solver.engine import engine_for
from wordle.solver.openers import best_openers
from wordle.solver.work import finish
from wordle.words.lexicon import Lexicon, section
from wordle.words.shipped import PACKS

FOLDER, LENGTHS = PACKS / "en", range(4, 9)

_INTRODUCTION = """\
The English word lists are a modified selection from SCOWL, by Kevin Atkinson,
up to its level 80. That level includes the ENABLE word list and the UK Advanced
Cryptics Dictionary (UKACD): Copyright (c) J Ross Beresford 1993-1999. All Rights
Reserved. Princeton University's WordNet helped to choose the answers, and Titus
Wormer's cuss to mark hurtful words. The supplement of modern words, and the review
of answers and hurtful words, are model-labelled. The definitions are WordNet 3.1's
glosses, shortened, and the choice of their senses is model-labelled. The sources'
notices follow.
"""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        files = _texts_by_file_name(options)
    except sources.MissingSourceError as error:
        print(error, file=sys.stderr)
        return 1
    options.output.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (options.output / name).write_text(text, encoding="utf-8", newline="\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.english", description=__doc__)
    for option, default, meaning in (
        ("--scowl", sources.SCOWL, "SCOWL's folder"),
        ("--scowl-copyright", sources.SCOWL_COPYRIGHT, "SCOWL's copyright file"),
        ("--wordnet", sources.WORDNET, "WordNet's folder"),
        ("--wordnet-db", WORDNET_DB, "the wordnet-db package's data folder"),
        ("--cuss", sources.CUSS, "the cuss package's folder"),
        ("--output", FOLDER, "the folder to write"),
    ):
        parser.add_argument(
            option, type=Path, default=default, metavar="PATH", help=f"{meaning} (%(default)s)"
        )
    return parser


def _texts_by_file_name(options: argparse.Namespace) -> dict[str, str]:
    vocabulary = Vocabulary(
        sources.scowl(options.scowl),
        sources.wordnet(options.wordnet),
        sources.profanities(options.cuss),
        sources.review(),
    )
    lists = {
        f"{length}.txt": _with_openers(length, vocabulary.list_text(length)) for length in LENGTHS
    }
    answers = Lexicon.parse(5, lists["5.txt"]).answers
    schedule = english_schedule().with_answers(answers, date.today())
    return lists | {"daily.json": schedule.dump(), "NOTICE.txt": _notice(options)}


def _with_openers(length: int, text: str) -> str:
    """The first guess is the costliest to choose, and the same for every player."""
    engine = finish(engine_for(Lexicon.parse(length, text)))
    text += section("opener", 0, list(best_openers(engine, Mode.NORMAL)))
    if length == 5:  # Hard mode's openers take minutes more, so only the usual length has them.
        text += section("hard-opener", 0, list(best_openers(engine, Mode.HARD)))
    return text


def _notice(options: argparse.Namespace) -> str:
    licences = {
        "SCOWL": sources.scowl_copyright(options.scowl_copyright),
        "WordNet": sources.wordnet_licence(options.wordnet),
        "WordNet 3.1": sources.wordnet_licence(options.wordnet_db, INSTALL_WORDNET_DB),
        "cuss": sources.cuss_licence(options.cuss),
    }
    parts = [f"{name}\n{'=' * len(name)}\n\n{text.rstrip()}\n" for name, text in licences.items()]
    return "\n\n".join([_INTRODUCTION, *parts])


if __name__ == "__main__":
    sys.exit(main())
