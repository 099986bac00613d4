"""Writes the word packs of the languages other than English."""

import argparse
import sys
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from tools.pack_files import MissingSourceError, list_text, notice, with_openers, write_files
from tools.packs import sources
from tools.packs.lists import Vocabulary, review
from tools.packs.sources import LENGTH, RECIPES, Recipe
from wordle.rule.language import Language
from wordle.rule.languages import language_named
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule
from wordle.words.shipped import PACKS, pack_for

FIRST_DAY = date(2027, 1, 1)

_INTRODUCTION = """\
The word list for {name} is a modified selection from the sources below. The choice of
answers, the supplement of everyday words and the review of hurtful words are
model-labelled. The sources' notices follow.
"""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.packs", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="by default, every pack")
    parser.add_argument("--output", type=Path, default=PACKS, metavar="PATH")
    options = parser.parse_args(arguments)
    if unknown := set(options.codes) - RECIPES.keys():
        parser.error(f"there is no recipe for {min(unknown)}: choose from {', '.join(RECIPES)}")
    try:
        for code in options.codes or RECIPES:
            write_files(options.output / code, _files(RECIPES[code], language_named(code)))
    except MissingSourceError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def words_text(recipe: Recipe, language: Language) -> str:
    evidence, profanities = sources.evidence(recipe, language), sources.profanities(language)
    vocabulary = Vocabulary(language, evidence, review(language), profanities, recipe.fewest_uses)
    return list_text(vocabulary.sections())


def schedule(site: str, language: Language, answers: Collection[str], today: date) -> Schedule:
    """A pack that has shipped keeps the words of its past days."""
    pack = pack_for(language)
    if pack.lengths:
        return pack.schedule().with_answers(answers, today)
    return Schedule(site).from_day(FIRST_DAY, answers)


def _files(recipe: Recipe, language: Language) -> dict[str, str]:
    text = words_text(recipe, language)
    lexicon = Lexicon.parse(LENGTH, text, language)
    days = schedule(recipe.site, language, lexicon.spelled(lexicon.answers), date.today())
    licences = {each.title: each.notice() for each in (*recipe.packages, sources.PROFANITIES)}
    return {
        f"{LENGTH}.txt": with_openers(LENGTH, text, language),
        "daily.json": days.dump(),
        "NOTICE.txt": notice(_INTRODUCTION.format(name=language.name), licences),
    }


if __name__ == "__main__":
    sys.exit(main())
