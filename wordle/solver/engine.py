"""A word list, indexed: which of its words fit some rows, and which may be suggested next.

The engine numbers the words from 0, likeliest first and hurtful words last. Wherever two words
are otherwise equal, the lower number is chosen.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from wordle.errors import ClueError
from wordle.message import Message
from wordle.rule.language import Tiles, Word
from wordle.rule.rules import Mode
from wordle.rule.scoring import Row
from wordle.solver.index import WordIndex, build_index
from wordle.solver.splits import even_sample
from wordle.solver.wordset import WordSet, first_words, members, set_of
from wordle.solver.work import Work
from wordle.words.lexicon import Lexicon

MOST_SHOWN = 12  # Of the words that fit, a player is shown at most this many.


def engine_for(lexicon: Lexicon) -> Work[Engine]:
    keys = sorted(lexicon.weights, key=lexicon.hurtful.__contains__)
    # A key whose characters are all tiles needs no splitting, and most lists hold no other.
    needs_splitting = sum(map(len, keys)) != len(keys) * lexicon.length
    tiled: Sequence[Tiles] = list(map(lexicon.tiles, keys)) if needs_splitting else keys
    return Engine(lexicon, keys, (yield from build_index(tiled, lexicon.length)))


class Engine:
    """It is built once for a list, and serves any number of games."""

    def __init__(self, lexicon: Lexicon, keys: list[str], index: WordIndex) -> None:
        self.lexicon, self.index, self._keys = lexicon, index, keys
        self.weights = list(map(lexicon.weights.__getitem__, keys))
        self._harmless = first_words(len(keys) - len(lexicon.hurtful))

    @cached_property
    def common(self) -> WordSet:
        """The list's answers."""
        answers = set(self.lexicon.answers)
        return set_of(number for number, key in enumerate(self._keys) if key in answers)

    def word(self, number: int) -> Word:
        return self.lexicon.word(self._keys[number])

    def words(self, chosen: WordSet) -> list[Word]:
        return list(map(self.word, members(chosen)))

    def fitting(self, rows: Sequence[Row]) -> WordSet:
        """The words that could be the answer. Raises `ClueError` if there are none."""
        fits = self.index.all
        if not fits:
            length = self.lexicon.length
            raise ClueError(Message("There is no list of {length}-letter words.", length=length))
        for number, row in enumerate(rows, 1):
            fits &= self.index.fitting(row)
            if not fits:
                raise _no_word_fits(number, row.guess)
        return fits

    def legal_after(self, row: Row, mode: Mode) -> WordSet:
        """The guesses that `mode` allows after one row."""
        if mode is Mode.HARD:
            return self.index.allowed_after(row)
        return self.index.fitting(row) if mode is Mode.STRICT else self.index.all

    def suggestible(self, rows: Sequence[Row], mode: Mode, *, common: bool = False) -> WordSet:
        """The legal guesses, or only the common ones.

        A hurtful or an uncommon word is added only when none of those fits, so that a win is
        always possible.
        """
        legal = self._harmless & self.common if common else self._harmless
        for row in rows:
            legal &= self.legal_after(row, mode)
        fits = self.fitting(rows)
        return legal if legal & fits else legal | self.showable(fits)

    def likeliest(self, fits: WordSet) -> list[Word]:
        """The words to show. Equally likely ones are taken from all over the alphabet."""
        chosen: list[int] = []
        for _, equally_likely in groupby(members(self.showable(fits)), self.weights.__getitem__):
            chosen += even_sample(list(equally_likely), MOST_SHOWN - len(chosen))
            if len(chosen) == MOST_SHOWN:
                break
        return list(map(self.word, chosen))

    def withheld(self, fits: WordSet) -> list[Word]:
        """The hurtful words that `likeliest` leaves out although it has room for every word."""
        if fits.bit_count() > MOST_SHOWN:
            return []
        return self.words(fits & ~self.showable(fits))

    def showable(self, fits: WordSet) -> WordSet:
        """The harmless words among `fits`, or all of them if every one is hurtful."""
        return (fits & self._harmless) or fits


def _no_word_fits(number: int, guess: Word) -> ClueError:
    return ClueError(
        Message(
            "No listed word fits once row {number} ({guess}) is counted. "
            "Check its colours, and those above it.",
            number=number,
            guess=guess.capitals,
        )
    )
