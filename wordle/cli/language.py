"""The --language and --interface options, for every command that reads words."""

from argparse import ArgumentParser, Namespace

from wordle.message import speak
from wordle.rule.language import Language
from wordle.rule.languages import language_named


def add_language_option(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--language", metavar="CODE", help="the letter rules, words and messages, such as es (en)")
    add("--interface", metavar="CODE", help="the language of the messages alone")


def given_language(options: Namespace) -> Language:
    """A command that needs shipped words passes this to `pack_with_words`."""
    return language_named(options.language)


def speak_as_asked(options: Namespace) -> None:
    if code := getattr(options, "interface", None) or getattr(options, "language", None):
        # A command in English starts sooner without the catalogues.
        from wordle.translations import wording_in

        speak(wording_in(language_named(code).code))
