"""The --language option, for every command that reads words."""

from argparse import ArgumentParser, Namespace

from wordle.rule.language import Language
from wordle.rule.languages import language_named


def add_language_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", metavar="CODE", help="the letter rules and words to use, such as es (en)"
    )


def given_language(options: Namespace) -> Language:
    """A command that needs shipped words passes this to `pack_with_words`."""
    return language_named(options.language)
