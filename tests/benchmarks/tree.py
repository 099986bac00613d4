"""`wordle tree` and the solver on the lists that are hardest for them."""

import random
import sys
from string import ascii_lowercase

from tests.benchmarks.solver import tree
from tests.benchmarks.table import duration, run_process
from wordle.rule.rules import CLASSIC
from wordle.rule.scoring import scored_row
from wordle.solver.advice import advise
from wordle.solver.engine import engine_for
from wordle.solver.work import finish
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import english

MOST_MEGABYTES, SMALL_LIST_MS = 500, 5000
CHINESE = [chr(0x4E00 + number) for number in range(20_000)]
# Each of these tiles is two characters: a consonant and a vowel sign.
DEVANAGARI = [consonant + vowel for consonant in "कखगघचजटडतदनपबमरलवसह" for vowel in "ािीुूेो"]
ALPHABETS = {
    "26 letters": ascii_lowercase,
    "20,000 Chinese characters": CHINESE,
    "133 Devanagari syllables": DEVANAGARI,
}


def random_words(count, length, alphabet):
    chance, words = random.Random(count), {}
    while len(words) < count:
        words["".join(chance.choices(alphabet, k=length))] = None
    return list(words)


def small_lists():
    endings = ("at", "an", "ap", "ad", "et", "en", "ig", "in", "ip", "ot", "og", "ug", "un")
    phonics = [first + ending for ending in endings for first in "bcdfhmprst"]
    return {
        "words that end in ILLS": [word for word in english(5).weights if word.endswith("ills")],
        "three-letter phonics words": phonics,
        "words that differ in one tile": [tile + "at" for tile in CHINESE[:400]],
        "random two-letter words": random_words(400, 2, ascii_lowercase),
        "random 15-letter words of A and B": random_words(400, 15, "ab"),
        "random 15-letter Chinese words": random_words(400, 15, CHINESE),
    }


def measure_tree(table, name, answers, guesses, at_most_ms=None):
    for options in ([], ["--hard"]):
        ms, megabytes, total, most = tree(answers, guesses, *options)
        measured = f"{duration(ms)}, {megabytes:.0f} MB, mean {total / len(answers):.2f}"
        target = f"{f'≤ {duration(at_most_ms)}, ' if at_most_ms else ''}< {MOST_MEGABYTES} MB"
        met = megabytes < MOST_MEGABYTES and ms <= (at_most_ms or ms)
        feature = f"`{' '.join(['tree', *options])}`, {name}"
        table.row(feature, "command line", f"{measured}, at most {most}", target, met)


def solve(alphabet):
    """What Solve does on a site with the longest list: it suggests an opener, then a guess."""
    words = random_words(200_000, 15, ALPHABETS[alphabet])
    engine = finish(engine_for(Lexicon(15, dict.fromkeys(words, 1))))
    opener = finish(advise(engine, [], CLASSIC)).suggestions[0].word
    finish(advise(engine, [scored_row(opener, answer=words[-1])], CLASSIC))


def measure(table):
    for name, words in small_lists().items():
        measure_tree(table, f"{len(words)} {name}", words, words, SMALL_LIST_MS)
    words = random_words(200_000, 15, ascii_lowercase)
    measure_tree(table, "30,000 of 200,000 random 15-letter words", words[:30_000], words)
    for alphabet in ALPHABETS:
        ms, megabytes, _ = run_process(sys.executable, "-m", __name__, alphabet)
        feature = f"Two turns of advice on 200,000 random 15-letter words, {alphabet}"
        measured, target = f"{duration(ms)}, {megabytes:.0f} MB", f"< {MOST_MEGABYTES} MB"
        table.row(feature, "Python", measured, target, megabytes < MOST_MEGABYTES)


if __name__ == "__main__":
    solve(sys.argv[1])
