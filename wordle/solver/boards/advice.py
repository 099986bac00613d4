"""What to guess now, on several boards."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from math import prod
from typing import NamedTuple

from wordle.errors import ClueError, OptionError, WordleError
from wordle.message import Message
from wordle.rule.language import Language, Word
from wordle.rule.rules import CLASSIC, Rules
from wordle.rule.scoring import Row
from wordle.solver.advice import check_clues
from wordle.solver.boards.ranking import Boards, best_guesses, turns_left, unsolved
from wordle.solver.candidates import Candidates, candidates_among
from wordle.solver.engine import Engine
from wordle.solver.position import Suggestion, suggestion_among
from wordle.solver.work import Work, part, without_progress
from wordle.text.clues import Clue, read_rows

MAX_BOARDS = 8


class BoardsAdvice(NamedTuple):
    """The best guesses, whose figures cover all the unsolved boards."""

    suggestions: list[Suggestion]
    spare_turns: int  # The turns left beyond one for each unsolved board. It can be below 0.


def read_boards(boards: Iterable[Iterable[Clue]], language: Language) -> list[list[Row]]:
    """Raises a `WordleError` unless the clues are those of one game."""
    given = list(islice(boards, MAX_BOARDS + 1))
    check_board_count(len(given))
    read = []
    for number, clues in enumerate(given, 1):
        with _errors_naming(number):
            read.append(read_rows(clues, language))
    longest = max(read, key=len)
    for number, rows in enumerate(read, 1):
        with _errors_naming(number):
            _check_same_game(rows, longest)
    return read


def check_board_count(count: int) -> None:
    if not 1 <= count <= MAX_BOARDS:
        raise OptionError(Message("The solver takes 1 to {most} boards.", most=MAX_BOARDS))


def advise_boards(engine: Engine, boards: Boards, *, common: bool = False) -> Work[BoardsAdvice]:
    """Raises `ClueError` if no listed word fits an unsolved board."""
    in_play, rules = unsolved(boards), Rules(turns=CLASSIC.turns + len(boards) - 1)
    for number, rows in in_play.items():
        with _errors_naming(number):
            check_clues(engine, rows)
    guesses = yield from part(best_guesses(engine, boards, rules, common=common), 0, 0.8)
    # Boards with the same words left, as all have at the start, share one set of candidates.
    fitting, candidates = [engine.fitting(rows) for rows in in_play.values()], {}
    for fits in set(fitting):
        candidates[fits] = yield from without_progress(candidates_among(engine, fits), 0.8)
    each_board, suggestions = [candidates[fits] for fits in fitting], []
    for guess in guesses:
        suggestions.append((yield from without_progress(_suggestion(each_board, guess), 1)))
    return BoardsAdvice(suggestions, turns_left(boards, rules) - len(in_play))


def _suggestion(boards: list[Candidates], guess: Word) -> Work[Suggestion]:
    """The words left are added up, and the chance is that of solving any board."""
    found = {}
    for board in dict.fromkeys(boards):
        found[board] = yield from suggestion_among(board, guess)
    _, left, worst, chances = zip(*map(found.__getitem__, boards), strict=True)
    return Suggestion(guess, sum(left), sum(worst), 1 - prod(1 - chance for chance in chances))


def _check_same_game(rows: list[Row], longest: list[Row]) -> None:
    for number, (row, other) in enumerate(zip(rows, longest, strict=False), 1):
        if row.guess.key != other.guess.key:
            raise ClueError(
                Message(
                    "Row {number} is {guess} here and {other} on another board. "
                    "Each guess goes to every unsolved board.",
                    number=number,
                    guess=row.guess.capitals,
                    other=other.guess.capitals,
                )
            )
        if row.solved and number < len(rows):
            raise ClueError(
                Message("It was solved in row {number}, so it has no more colours.", number=number)
            )
    if len(rows) < len(longest) and unsolved([rows]):
        raise ClueError(
            Message(
                "It is not solved, so it needs colours for row {number} ({guess}).",
                number=len(rows) + 1,
                guess=longest[len(rows)].guess.capitals,
            )
        )


@contextmanager
def _errors_naming(board: int) -> Iterator[None]:
    try:
        yield
    except WordleError as error:
        cause = Message("Board {number}: {cause}", number=board, cause=error.message)
        raise type(error)(cause) from None
