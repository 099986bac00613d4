"""A word list, indexed: which of its words fit some rows, and which may be guessed next."""

from collections.abc import Sequence
from itertools import groupby

from wordle.errors import ClueError
from wordle.rule.letters import Tiles, capitals
from wordle.rule.scoring import Row
from wordle.solver.index import WordIndex, build_index
from wordle.solver.splits import even_sample
from wordle.solver.terms import split
from wordle.solver.wordset import WordSet, members
from wordle.solver.work import Work
from wordle.words.lexicon import Lexicon

LIKELIEST = 12  # words shown of those that fit


def engine_for(lexicon: Lexicon) -> Work["Engine"]:
    # Words are guessed in this order, other things being equal: likeliest first, hurtful last.
    words = sorted(lexicon.weights, key=lexicon.hurtful.__contains__)
    tiled: Sequence[Tiles] = words
    if sum(map(len, words)) != len(words) * lexicon.length:
        tiled = [split(word, lexicon.length) for word in words]
    return Engine(lexicon, words, (yield from build_index(tiled, lexicon.length)))


class Engine:
    def __init__(self, lexicon: Lexicon, words: list[str], index: WordIndex) -> None:
        self.lexicon, self.words, self.index = lexicon, words, index
        self.weights = list(map(lexicon.weights.__getitem__, words))
        self._hurtful = index.all ^ index.all >> len(lexicon.hurtful)

    def fitting(self, rows: Sequence[Row]) -> WordSet:
        fits = self.index.all
        if not fits:
            raise ClueError(f"There is no list of {self.lexicon.length}-letter words.")
        for number, row in enumerate(rows, 1):
            fits &= self.index.fitting(row)
            if not fits:
                raise ClueError(
                    f"No listed word fits once row {number} ({capitals(row.guess)}) is counted. "
                    "Check its colours, and those above it."
                )
        return fits

    def allowed(self, rows: Sequence[Row], mode: str) -> WordSet:
        """A hurtful word is never suggested while another word fits."""
        fits = self.fitting(rows)
        allowed = fits if mode == "strict" else self.index.all
        for row in rows if mode == "hard" else ():
            allowed &= self.index.allowed_after(row)
        return allowed & ~self._hurtful | self._decent(fits)

    def likeliest(self, fits: WordSet) -> list[str]:
        """Of equally likely words, a spread, not just the first in the alphabet."""
        chosen: list[int] = []
        for _, equals in groupby(members(self._decent(fits)), self.weights.__getitem__):
            chosen += even_sample(list(equals), LIKELIEST - len(chosen))
            if len(chosen) == LIKELIEST:
                break
        return [self.words[n] for n in chosen]

    def _decent(self, fits: WordSet) -> WordSet:
        return fits & ~self._hurtful or fits
