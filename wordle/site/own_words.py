"""A site for someone's own list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from hashlib import sha256
from pathlib import Path

from wordle.edition import Edition
from wordle.errors import FileError
from wordle.game.daily import Schedule
from wordle.letters import Tile, tiles
from wordle.site.wordset import QWERTY, WordSet
from wordle.words.lexicon import section
from wordle.words.shipped import english

_ANSWER_WEIGHT, _GUESS_WEIGHT = 1000, 1
_WIDEST_ROW = 11


def schedule_path(answers: Path) -> Path:
    return answers.with_name(f"{answers.stem}.schedule.json")


def updated_schedule(path: Path, answers: Sequence[str], name: str, today: date) -> Schedule:
    """The first build coins the site's id from its `name` and words; later ones keep it."""
    if not path.exists():
        site = sha256(" ".join([name, *sorted(answers)]).encode()).hexdigest()[:12]
        return Schedule(site).with_answers(answers, today)
    try:
        return Schedule.parse(path.read_text("utf-8-sig")).with_answers(answers, today)
    except ValueError:
        raise FileError(
            f"{path} is damaged, or from a newer version. Restore it: it holds the site's id and "
            "its past days. Deleting it starts a new site, without the players' saved games."
        ) from None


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
    return WordSet(edition, lists, schedule, _keyboard(alphabet), notice="")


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


def _keyboard(alphabet: set[Tile]) -> list[Sequence[Tile]]:
    """QWERTY if the list uses any of it, below even rows of its other letters."""
    latin = set("".join(QWERTY))
    others, usual = sorted(alphabet - latin), QWERTY if alphabet & latin else ()
    # Without QWERTY's short bottom row, the last one must leave room for Enter and Backspace.
    slots = len(others) + (0 if usual else 3)
    rows = max(-(-slots // _WIDEST_ROW), 0 if usual else min(3, slots // 5))
    width = -(-slots // max(rows, 1)) or 1
    return [*(others[at : at + width] for at in range(0, len(others), width)), *usual]
