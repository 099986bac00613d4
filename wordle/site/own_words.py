"""The lists, keys and edition of a site for someone's own words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordle.app.edition import Edition
from wordle.errors import BuildError
from wordle.message import Message
from wordle.rule.language import Word
from wordle.site.site_words import SiteWords
from wordle.words.keyboard import keys_for_list
from wordle.words.lexicon import section
from wordle.words.schedule import Schedule
from wordle.words.shipped import pack_for

_ANSWER_WEIGHT, _GUESS_WEIGHT = 1000, 1
# The page's solver holds all the words of one length at once. This keeps it under 500 MB.
MOST_LETTERS_OF_ONE_LENGTH = 1_500_000


def own_words(
    answers: Sequence[Word], guesses: Sequence[Word], schedule: Schedule, title: str, url: str
) -> SiteWords:
    """A word that has left the list keeps its keys and stays a guess, so its days can be played."""
    dealt = schedule.words_before(schedule.eras[-1].start)
    retired = [answers[0].language.word(text) for text in sorted(set(dealt).difference(answers))]
    answers_of, guesses_of, retired_of = map(_by_length, (answers, guesses, retired))
    lengths, all_lengths = sorted(answers_of), sorted({*answers_of, *retired_of})
    for length in all_lengths:
        _check_size(length, [*answers_of[length], *guesses_of[length]])
    usable = [*answers, *retired, *(word for n in all_lengths for word in guesses_of[n])]
    alphabet = {tile for word in usable for tile in word.tiles}
    edition = Edition(
        schedule.site,
        title,
        url,
        lengths,
        length=max(lengths, key=lambda length: len(answers_of[length])),
        any_guess=[length for length in all_lengths if not guesses_of[length]],
        symbols="".join(sorted({sign for sign in "".join(alphabet) if not sign.isalpha()})),
        retired_lengths=[length for length in all_lengths if length not in lengths],
        language=answers[0].language.code,
    )
    lists = {n: _list_text(n, answers_of[n], guesses_of[n] + retired_of[n]) for n in all_lengths}
    keys = keys_for_list([*answers, *retired], answers[0].language)
    return SiteWords(edition, lists, schedule, keys)


def _check_size(length: int, words: list[Word]) -> None:
    most = MOST_LETTERS_OF_ONE_LENGTH // length
    if len(words) > most and len({word.key for word in words}) > most:
        raise BuildError(
            Message(
                "A site can have at most {most:,} words of {length} letters.",
                most=most,
                length=length,
            )
        )


def _by_length(words: Iterable[Word]) -> defaultdict[int, list[Word]]:
    found = defaultdict(list)
    for word in words:
        found[word.length].append(word)
    return found


def _list_text(length: int, answers: list[Word], guesses: list[Word]) -> str:
    spellings = {word.key: str(word) for word in guesses}
    for answer in answers if spellings else ():
        spellings.pop(answer.key, None)
    others = set(spellings.values())
    shipped = pack_for(guesses[0].language).lexicon(length) if others else None
    hurtful = others & set(shipped.spelled(shipped.hurtful)) if shipped else set()
    return (
        section("answer", _ANSWER_WEIGHT, sorted(map(str, answers)))
        + section("guess", _GUESS_WEIGHT, sorted(others - hurtful))
        + section("hurtful", _GUESS_WEIGHT, sorted(hurtful))
    )
