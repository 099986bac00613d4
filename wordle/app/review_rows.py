"""A typed game as rows, and what its reviewer should be told about them."""

from collections.abc import Sequence

from wordle.errors import ClueError, LengthError
from wordle.message import Message
from wordle.rule.language import THE_GUESS, Language, Word
from wordle.rule.rules import Rules
from wordle.rule.scoring import Row, row_for
from wordle.text.clues import check_length
from wordle.words.lexicon import Lexicon


def winning_guess(guesses: Sequence[str], language: Language) -> Word:
    """The answer of a game that was won."""
    first, last = (language.word(guesses[at], THE_GUESS) for at in (0, -1))
    if first.length != last.length:
        raise LengthError(
            Message(
                "The first guess ({first}) and the last ({last}) must be equally long.",
                first=first.capitals,
                last=last.capitals,
            )
        )
    check_length(last.length)
    return last


def rows_of(answer: Word, guesses: Sequence[str]) -> list[Row]:
    rows: list[Row] = []
    for number, text in enumerate(guesses, 1):
        if rows and rows[-1].solved:
            raise ClueError(Message("The game was won before guess {number}.", number=number))
        guess = answer.language.word(text, THE_GUESS)
        about = {"number": number, "guess": guess.capitals}
        if any(map(str.isalpha, answer)) and not any(map(str.isalpha, guess)):
            raise ClueError(
                Message(
                    "Guess {number} ({guess}) is not a word. For a grid, paste its squares.",
                    **about,
                )
            )
        try:
            rows.append(row_for(guess, answer=answer))
        except LengthError as error:
            cause = Message("Guess {number} ({guess}): {cause}", cause=error.message, **about)
            raise LengthError(cause) from None
    return rows


def list_warning(listed: Lexicon, answer: Word) -> Message | None:
    if not listed.weights:
        return Message(
            "There is no list of {length}-letter words, so only this game’s words count.",
            length=answer.length,
        )
    if answer.key not in listed.weights:
        return Message("The answer is not in the word list, so it counts as a rare word.")
    return None


def mode_warning(rows: Sequence[Row], rules: Rules) -> Message | None:
    """Names the first guess that the mode would have refused."""
    for at, row in enumerate(rows):
        if cause := rules.refusal(row.guess, rows[:at]):
            return Message(
                "Guess {number} would have been refused. {cause}", number=at + 1, cause=cause
            )
    return None
