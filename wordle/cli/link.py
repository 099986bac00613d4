"""`wordle link`."""

from argparse import ArgumentParser, Namespace

from wordle.game.challenge import Challenge, challenge_word
from wordle.letters import tiles
from wordle.words.shipped import english


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")


def run(options: Namespace) -> None:
    word = challenge_word(options.word)
    print(f"#play?puzzle={Challenge(word, word in english(len(tiles(word))).weights).token}")
