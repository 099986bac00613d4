"""A table of answers and guesses, a pair to a line, scored as it streams in."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordle.errors import FileError, WordleError
from wordle.message import Joined, Message, Plural
from wordle.rule.language import ENGLISH, MAX_TILES, Language
from wordle.rule.scoring import Marks, match, score
from wordle.words.table import MAX_HEADING_ROWS, SEPARATORS, LineError, TableRow, numbered_records

MAX_LINE = 10_000

# The answer and the guess as they were written, and the marks.
type ScoredPair = tuple[str, str, Marks]

_PLAIN_PAIR = re.compile(rf"([A-Za-z]{{1,{MAX_TILES}}})[ \t,;] ?([A-Za-z]+)\r?\n?")
_ANSWER = re.compile(
    r"(the |correct )?(answers?|solutions?|targets?|secret|truth|actual|hidden)( word)?"
    r"|words?|lösung|respuesta|réponse"
)
_GUESS = re.compile(r"(the |my )?(guess(es|ed)?|attempts?|input)( word)?|versuch|intento|essai")
# Such as word1 and word2: they name no role, so the usual order holds.
_NUMBERED = re.compile(r"(word|col|column|field|string|text) ?(?P<place>[12]|(?<= )[ab])")


class Heading(NamedTuple):
    answer: int
    guess: int
    cells: list[str]


def scored_pairs(
    lines: Iterable[str],
    note: Callable[[Message], object],
    header: bool | None = None,
    language: Language | None = None,
) -> Iterator[ScoredPair]:
    """A heading may name the columns, and otherwise the answer is first. `note` hears of titles."""
    numbered, handed_over = enumerate(lines, 1), list[tuple[int, str]]()
    # The table reader takes a line that is handed over to it, and then reads on as far as it needs.
    supply = iter(lambda: handed_over.pop() if handed_over else next(numbered, None), None)
    rows = numbered_records(supply, MAX_LINE)
    heading, opening = (
        (None, []) if header is False else _opening(rows, bool(header), note, language)
    )
    yield from _scored_rows(opening, heading, language)
    if language not in (None, ENGLISH) or (
        heading and (*heading[:2], len(heading.cells)) != (0, 1, 2)
    ):
        yield from _scored_rows(rows, heading, language)
        return
    # Nearly every line of a long file is two plain words, which need none of the reader's care.
    plain_words, repeat = _PLAIN_PAIR.fullmatch, tuple(heading.cells) if heading else None
    for number, line in numbered:
        words = plain.groups() if (plain := plain_words(line)) else None
        if words and words != repeat and len(answer := words[0]) == len(guess := words[1]):
            yield answer, guess, match(guess.lower(), answer.lower())[0]
        else:
            handed_over.append((number, line))
            yield from _scored_rows(islice(rows, 1), heading, language)


def _scored_rows(
    rows: Iterable[TableRow], heading: Heading | None, language: Language | None
) -> Iterator[ScoredPair]:
    for row in rows:
        if heading and _words(row) == heading.cells:
            continue  # Joined files repeat their heading.
        try:
            yield _scored(row, heading, language)
        except WordleError as error:
            raise LineError(row.number, error.message) from None


def _opening(
    rows: Iterator[TableRow],
    skip_first: bool,
    note: Callable[[Message], object],
    language: Language | None,
) -> tuple[Heading | None, list[TableRow]]:
    """The heading, and the rows that were read in the search for it and must still be scored."""
    held = []
    for row in islice(rows, MAX_HEADING_ROWS):
        if heading := _heading(row):
            return heading, []
        held.append(row)
        # A spreadsheet pads a title's row with empty cells, so a heading may yet follow that.
        if _is_pair(row, language) and row.cells[-1] and not (skip_first and len(held) == 1):
            break
    titles = next((at for at, row in enumerate(held) if not _is_title(row)), 0) or int(skip_first)
    for row in held[:titles]:
        note(
            Message("Skipped line {number} as a heading: {text}", number=row.number, text=row.text)
        )
    if held[titles:] and not skip_first:
        _check_first_pair(held[titles])
    return None, held[titles:]


def _words(row: TableRow) -> list[str]:
    return row.cells if len(row.cells) > 1 else row.cells[0].split()


def _heading(row: TableRow) -> Heading | None:
    cells = _words(row)
    names = [re.sub(r"[\s_*:]+", " ", cell.lower()).strip() for cell in cells]
    answers = [at for at, name in enumerate(names) if _ANSWER.fullmatch(name)]
    guesses = [at for at, name in enumerate(names) if _GUESS.fullmatch(name)]
    if answers and guesses:
        return Heading(min(answers, key=lambda at: names[at][:4] == "word"), guesses[0], cells)
    numbered = [at for at, name in enumerate(names) if _NUMBERED.fullmatch(name)]
    return Heading(numbered[0], numbered[1], cells) if len(numbered) == 2 else None


def _is_title(row: TableRow) -> bool:
    """A sentence. A line in one case throughout is more likely a pair with a slip in it."""
    text = " ".join(row.filled)
    return len(text.split()) > 2 and text[0].isupper() and not text.isupper()


def _is_pair(row: TableRow, language: Language | None) -> bool:
    try:
        _scored(row, None, language)
    except WordleError:
        return False
    return True


def _check_first_pair(row: TableRow) -> None:
    """If GUESS heads the first column, reading on would turn every pair round."""
    if _GUESS.fullmatch(" ".join(row.filled).lower().partition(" ")[0]):
        doubt = Message(
            "It may be a heading. Head the columns “answer” and “guess”, "
            "or give --no-header to score it as a pair."
        )
        raise LineError(row.number, doubt)


def _scored(row: TableRow, heading: Heading | None, language: Language | None) -> ScoredPair:
    words = _words(row)
    if heading:
        answer, guess = (words[at] if at < len(words) else "" for at in heading[:2])
    elif len(words) == 2 and words[1] and " " not in words[0] and " " not in words[1]:
        answer, guess = words
    else:
        answer, guess = _two_words(row)
    return answer, guess, score(guess, answer=answer, language=language)


def _two_words(row: TableRow) -> list[str]:
    words = [word for word in _words(row) if word]
    if any(" " in word for word in words) and len(row.text.split()) == 2:
        # The separators were tiles, as in `1,5 2,5`, or only trailed the line.
        words = row.text.rstrip(SEPARATORS).split()
    if len(words) != 2:
        found = Plural(
            "Expected an answer and a guess, found {count} word.",
            "Expected an answer and a guess, found {count} words.",
            len(words),
        )
        advice = Message("A heading with “answer” and “guess” can name the two columns to use.")
        raise FileError(Joined([found, advice]))
    return words
