"""Writes the English word lists and their notice."""

import argparse
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from tools.english import sources
from tools.english.lists import Vocabulary
from tools.english.senses import INSTALL_WORDNET_DB, WORDNET_DB
from tools.pack_files import MissingSourceError, notice, with_openers, write_files
from wordle.rule.language import ENGLISH
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import PACKS, pack_for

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
    except MissingSourceError as error:
        print(error, file=sys.stderr)
        return 1
    write_files(options.output, files)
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
        f"{length}.txt": with_openers(length, vocabulary.list_text(length), ENGLISH)
        for length in LENGTHS
    }
    answers = Lexicon.parse(5, lists["5.txt"]).answers
    schedule = pack_for(ENGLISH).schedule().with_answers(answers, date.today())
    return lists | {"daily.json": schedule.dump(), "NOTICE.txt": _notice(options)}


def _notice(options: argparse.Namespace) -> str:
    licences = {
        "SCOWL": sources.scowl_copyright(options.scowl_copyright),
        "WordNet": sources.wordnet_licence(options.wordnet),
        "WordNet 3.1": sources.wordnet_licence(options.wordnet_db, INSTALL_WORDNET_DB),
        "cuss": sources.cuss_licence(options.cuss),
    }
    return notice(_INTRODUCTION, licences)


if __name__ == "__main__":
    sys.exit(main())
