"""`wordle link`."""

from argparse import ArgumentParser, Namespace

from wordle.cli.url import site_address
from wordle.game.challenge import Challenge, challenge_word
from wordle.rule.letters import tiles
from wordle.words.shipped import english


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--url", default="", metavar="ADDRESS", help="gives a whole link")


def run(options: Namespace) -> None:
    word = challenge_word(options.word)
    challenge = Challenge(word, word in english(len(tiles(word))).weights)
    print(f"{site_address(options.url)}#play?puzzle={challenge.token}")
