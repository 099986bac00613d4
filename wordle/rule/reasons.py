"""Why a tile has its colour, read from the claims that the scorer made."""

from wordle.message import Message, Plural, all_of
from wordle.rule.language import THE_ANSWER, Word
from wordle.rule.names import COLOURS, GREENS, spelled_out
from wordle.rule.scoring import ABSENT, CORRECT, PRESENT, Row, match


def why(row: Row, place: int, answer: Word | None) -> Message:
    """`A is grey: …`. Without the `answer`, it says no more than the colours do."""
    return Message(
        "{letter} is {colour}: {reason}",
        letter=row.guess.letters[place],
        colour=COLOURS[row.marks[place]],
        reason=reason(row.guess, answer, place) if answer else discreet_reason(row, place),
    )


def reason(guess: Word, answer: Word, place: int) -> Message:
    """Why the tile at `place` has its colour, for a reader who may see the answer."""
    marks, claims = match(guess.tiles, answer.tiles)
    about, source = {"word": answer.capitals, "letter": guess.letters[place]}, claims[place]
    if source is None:
        return _reason_for_grey(Row(guess, marks), place, answer.capitals)
    if source == place:
        return Message("{word} has {letter} in place {place} too.", place=place + 1, **about)
    return Message(
        "{word} has no {letter} here, but it has one to spare in place {place}.",
        place=source + 1,
        **about,
    )


def discreet_reason(row: Row, place: int) -> Message:
    """The same from the colours alone, so that it cannot give the answer away."""
    about, mark = {"letter": row.guess.letters[place], "place": place + 1}, row.marks[place]
    if mark is CORRECT:
        return Message("The answer has {letter} in place {place}.", **about)
    if mark is not PRESENT:
        return _reason_for_grey(row, place, THE_ANSWER)
    if any(row.marks[other] is CORRECT or other < place for other in _coloured_copies(row, place)):
        return Message("The answer has another {letter}, but not in place {place}.", **about)
    return Message("The answer has {letter}, but not in place {place}.", **about)


def _coloured_copies(row: Row, place: int) -> list[int]:
    """The places where this tile's letter used up one of the answer's."""
    tiles = row.guess.tiles
    return [at for at, mark in enumerate(row.marks) if tiles[at] == tiles[place] and mark != ABSENT]


def _reason_for_grey(row: Row, place: int, word: str | Message) -> Message:
    copies, letter = _coloured_copies(row, place), row.guess.letters[place]
    if not copies:
        return Message("{word} has no {letter}.", word=word, letter=letter)
    places = all_of([at + 1 for at in copies])
    about = {"word": word, "letter": letter, "places": places, "number": spelled_out(len(copies))}
    # Only a green can take a letter from a tile that stands before it.
    if copies[-1] > place:
        return Plural(
            "{word} has one {letter}, and the {letter} in place {places} already used it "
            "({greens} choose first).",
            "{word} has {number} {letter}s, and the {letter}s in places {places} already used them "
            "({greens} choose first).",
            len(copies),
            greens=GREENS,
            **about,
        )
    return Plural(
        "{word} has one {letter}, and the {letter} in place {places} already used it.",
        "{word} has {number} {letter}s, and the {letter}s in places {places} already used them.",
        len(copies),
        **about,
    )
