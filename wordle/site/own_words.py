"""A site for someone's own list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wordle.rule.letters import tiles
from wordle.site.keyboard import keyboard
from wordle.site.wordset import WordSet
from wordle.words.edition import Edition
from wordle.words.lexicon import section
from wordle.words.schedule import Schedule
from wordle.words.shipped import english

_ANSWER_WEIGHT, _GUESS_WEIGHT = 1000, 1


def own_words(
    answers: Sequence[str], guesses: Sequence[str], schedule: Schedule, title: str, url: str
) -> WordSet:
    answers_of, guesses_of = _by_length(answers), _by_length(guesses)
    lengths = sorted(answers_of)
    usable = [*answers, *(word for length in lengths for word in guesses_of[length])]
    alphabet = {tile for word in usable for tile in tiles(word)}
    edition = Edition(
        schedule.site,
        title,
        url,
        lengths,
        length=Counter({n: len(answers_of[n]) for n in lengths}).most_common(1)[0][0],
        any_guess=[length for length in lengths if not guesses_of[length]],
        symbols="".join(sorted({sign for sign in "".join(alphabet) if not sign.isalpha()})),
    )
    lists = {n: _list_text(n, answers_of[n], guesses_of[n]) for n in lengths}
    return WordSet(edition, lists, schedule, keyboard(alphabet), notice="")


def _by_length(words: Iterable[str]) -> defaultdict[int, list[str]]:
    found = defaultdict(list)
    for word in sorted(words):
        found[len(tiles(word))].append(word)
    return found


def _list_text(length: int, answers: list[str], guesses: list[str]) -> str:
    others = set(guesses) - set(answers)
    hurtful = others & english(length).hurtful if others else set()
    return (
        section("answer", _ANSWER_WEIGHT, answers)
        + section("guess", _GUESS_WEIGHT, sorted(others - hurtful))
        + section("hurtful", _GUESS_WEIGHT, sorted(hurtful))
    )
