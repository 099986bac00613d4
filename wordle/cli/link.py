"""`wordle link`."""

from argparse import ArgumentParser, Namespace

from wordle.app.play.links import challenge_address, link_to
from wordle.cli.language import add_language_option, given_language
from wordle.cli.url import site_address
from wordle.rule.language import ENGLISH
from wordle.words.challenge import Challenge, challenge_word
from wordle.words.shipped import pack_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--url", default="", metavar="ADDRESS", help="gives a whole link")
    parser.add_argument("--any-guess", action="store_true", help="accept unlisted guesses too")
    add_language_option(parser)


def run(options: Namespace) -> None:
    language = given_language(options)
    word = challenge_word(options.word, language)
    lexicon = pack_for(language).lexicon(word.length)
    listed = word.key in lexicon.weights
    challenge = Challenge.on(lexicon.respelled(word), listed=listed and not options.any_guess)
    code = "" if language is ENGLISH else language.code  # A link with no `lang` is in English.
    print(link_to(challenge_address(challenge.token), site_address(options.url), code))
