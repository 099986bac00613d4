"""Chooses the practice game that an address asks for."""

import re

from wordle.app.address import Address
from wordle.app.site import Site
from wordle.errors import PuzzleError
from wordle.game.puzzles import PUZZLES
from wordle.message import Message, one_of
from wordle.saves.record import Kind, PracticeId, Record, Series, Variant
from wordle.saves.saves import Saves
from wordle.words.dealing import dealt

# Where a length has no more words than this, practice draws from the site's whole list.
_SHORT_LIST = 50
_SERIAL = re.compile(r"\d{1,20}-\d{1,6}", re.ASCII)


async def practice_game(
    site: Site, address: Address, variant: Variant, current: Record | None
) -> Record:
    """The game that is named, or else the latest unfinished one, or else a new one."""
    saves, series = Saves(site.store), Series(Kind.PRACTICE, variant)
    puzzle = PUZZLES[variant.puzzle]
    named = PracticeId(address.get("game"), variant)
    if saved := saves.load(named):
        return saved
    last = current if current and current.series == series else None
    usual = None if puzzle.is_fixed else site.edition.length
    wanted = _length_asked(site, address.get("practice")) or usual
    length = wanted or (last.length(site.language) if last else None)
    # Several boards are dealt from their serial, so a link to them works for anyone.
    if puzzle.boards == 1 or not _SERIAL.fullmatch(named.serial):
        on_the_board = [last] if last and not last.over else []
        for record in [*on_the_board, *saves.unfinished(series)]:
            if length in (None, record.length(site.language)):
                return record
        named = PracticeId(f"{site.now().milliseconds}-{int(site.random() * 10**6)}", variant)
    words = (await site.lexicon(length or site.edition.length)).answers
    if puzzle.boards > 1:
        return Record.new(named, dealt(words, named.serial, puzzle.boards), *site.now())
    if not words or (last and not wanted and len(words) <= _SHORT_LIST):
        words = tuple(map(site.language.key, (await site.schedule()).eras[-1].words))
    fresh = [word for word in words if not (last and word in last.answers)] or words
    return Record.new(named, [fresh[int(site.random() * len(fresh))]], *site.now())


def _length_asked(site: Site, text: str) -> int | None:
    lengths = site.edition.lengths
    if text and text not in map(str, lengths):
        raise PuzzleError(
            Message("Practice words have {lengths} letters.", lengths=one_of(lengths))
        )
    return int(text) if text else None
