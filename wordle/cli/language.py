"""The --language and --interface options, for every command that reads words."""

from argparse import ArgumentParser, Namespace

from wordle.message import speak
from wordle.rule.language import Language
from wordle.rule.languages import language_named
lazy from wordle.translations import wording_in


def add_language_option(parser: ArgumentParser) -> None:
    about = "the letter rules, words and messages, such as es (en)"
    parser.add_argument("--language", metavar="CODE", help=about)
    add_interface_option(parser)


def add_interface_option(parser: ArgumentParser) -> None:
    parser.add_argument("--interface", metavar="CODE", help="the language of the messages alone")


def given_language(options: Namespace) -> Language:
    """A command that needs shipped words passes this to `pack_with_words`."""
    return language_named(options.language)


def speak_as_asked(options: Namespace) -> None:
    if code := getattr(options, "interface", None) or getattr(options, "language", None):
        speak(wording_in(language_named(code).code))
