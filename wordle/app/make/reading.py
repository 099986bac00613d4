"""Reads a teacher's words and clues, through the same reader as `wordle build`."""

import re
from typing import NamedTuple

from wordle.errors import FileError
from wordle.message import Joined, Message, Plural
from wordle.rule.language import Language, Word
from wordle.words.columns import ALL, Column, ColumnError
from wordle.words.headings import column_name
from wordle.words.made_list import LONGEST_CLUE, MOST_WORDS, TOO_LONG
from wordle.words.table import TableRow
from wordle.words.wordlist import HeadingError, ListOptions, WordList, read_list

MOST_CHARACTERS = 500_000
NO_CLUES = "none"
_MOST_SKIPPED_SHOWN = 20
_CLUE_HEADINGS = re.compile(
    r"clues?|hints?|meanings?|definitions?|translations?|pistas?|significado|definición|traducción"
    r"|indices?|définition|traduction|hinweis|bedeutung|übersetzung|dicas?|definição|tradução"
    r"|подсказка|значение|перевод|ipucu|anlam"
)


class Choices(NamedTuple):
    """What the teacher has said about the table. An empty choice is left to the reader."""

    column: str = ""
    clue_column: str = ""
    header: str = ""  # "heading" or "word".


class Reading(NamedTuple):
    """What was read. With a `problem`, no game can be made yet."""

    entries: tuple[tuple[Word, str], ...] = ()
    problem: Message | None = None
    skipped: tuple[Message, ...] = ()
    columns: tuple[Column, ...] = ()
    used: Choices = Choices()
    asks_about_header: bool = False


def reading_of(text: str, language: Language, choices: Choices) -> Reading:
    if len(text) > MOST_CHARACTERS:
        limit = Message("That is too long: the limit is {most:,} characters.", most=MOST_CHARACTERS)
        return Reading(problem=limit)
    header = {"heading": True, "word": False}.get(choices.header)
    options = ListOptions(choices.column or None, header, False, language, names_options=False)
    try:
        found = read_list(text.splitlines(), options)
    except ColumnError as error:
        if choices.column:  # The text has changed, and that column has gone.
            return reading_of(text, language, choices._replace(column=""))
        if _is_words_and_clues(text) and error.choices[0].number == 1:
            return reading_of(text, language, choices._replace(column="1"))
        problem = Joined([error.problem, Message("Choose the column of words.")])
        return Reading(problem=problem, columns=tuple(error.choices), used=choices)
    except HeadingError as error:
        problem = Joined([error.doubt, Message("Choose what the first line is.")])
        return Reading(problem=problem, used=choices, asks_about_header=True)
    except FileError as error:
        return Reading(problem=error.message, used=choices, asks_about_header=header is not None)
    clues = _clue_column(found, choices.clue_column)
    rows = {row.number: row for row in found.rows}
    entries = tuple((w, _clue(rows[found.lines[w.key]], found, clues)) for w in found.words)
    column = str(found.column.number) if found.column else choices.column or ALL
    used = Choices(column, str(clues.number) if clues else NO_CLUES, choices.header)
    has_heading = header is not None or found.rows[0].number > 1
    columns = tuple(found.columns)
    return Reading(entries, _past_a_limit(entries), _skipped(found), columns, used, has_heading)


def _is_words_and_clues(text: str) -> bool:
    """Whether it is written as the page's own example is, with the word first."""
    lines = [line for line in text.splitlines() if line.strip()]
    return sum(" - " in line for line in lines) > len(lines) / 2


def _clue_column(found: WordList, chosen: str) -> Column | None:
    """The one that was chosen or is headed so, or else the next one that holds text."""
    if chosen == NO_CLUES or not found.column:
        return None
    words = found.column.number
    others = [column for column in found.columns if column.number != words]
    others.sort(key=lambda column: column.number < words)
    with_text = [column for column in others if any(map(str.isalpha, "".join(column.examples)))]
    return next(
        iter(
            [column for column in others if str(column.number) == chosen]
            or [column for column in others if _CLUE_HEADINGS.fullmatch(column_name(column.name))]
            or [column for column in with_text if not column.name or len(with_text) == 1]
        ),
        None,
    )


def _clue(row: TableRow, found: WordList, column: Column | None) -> str:
    if not (column and found.column):
        return ""
    # In a typed list, the commas of a clue were taken for the ends of cells.
    is_typed = not column.name and column.number > found.column.number and ", " in row.text
    if is_typed and "\t" not in row.text and '"' not in row.text:
        return ", ".join(filter(None, row.cells[column.number - 1 :]))
    return row.cell(column.number - 1)


def _skipped(found: WordList) -> tuple[Message, ...]:
    lines = [
        Message("Skipped line {number}: {problem}", number=number, problem=problem)
        for number, problem in found.skipped[:_MOST_SKIPPED_SHOWN]
    ]
    if more := len(found.skipped) - len(lines):
        lines.append(Plural("Skipped {count} more line.", "Skipped {count:,} more lines.", more))
    return (*found.notes, *lines)


def _past_a_limit(entries: tuple[tuple[Word, str], ...]) -> Message | None:
    if len(entries) > MOST_WORDS:
        return TOO_LONG
    for word, clue in entries:
        if len(clue) > LONGEST_CLUE:
            return Message(
                "The clue for {word} is too long: the limit is {most} characters.",
                word=word.capitals,
                most=LONGEST_CLUE,
            )
    return None
