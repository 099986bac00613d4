"""`wordle link`."""

from argparse import ArgumentParser, Namespace

from wordle.app.play.addresses import challenge_address, link_to
from wordle.cli.url import site_address
from wordle.words.challenge import Challenge, challenge_word
from wordle.words.shipped import pack_for


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--url", default="", metavar="ADDRESS", help="gives a whole link")
    parser.add_argument("--any-guess", action="store_true", help="accept unlisted guesses too")


def run(options: Namespace) -> None:
    word = challenge_word(options.word)
    listed = word.key in pack_for(word.language).lexicon(word.length).weights
    challenge = Challenge(word.key, listed and not options.any_guess)
    print(link_to(challenge_address(challenge.token), site_address(options.url)))
