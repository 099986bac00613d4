"""`wordle solve` on several boards: `crane=00102,22222 slate=00202,` has two, and one is solved."""

import json
from argparse import Namespace
from collections.abc import Sequence

from wordle.app.local_site import completed
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.cli.solve_output import suggestion_lines, words_lines, words_record
from wordle.errors import ClueError, OptionError
from wordle.message import Joined, Message, Plural
from wordle.rule.scoring import Row
from wordle.solver.advice import WordsLeft, words_left
from wordle.solver.boards.advice import BoardsAdvice, advise_boards, check_board_count, read_boards
from wordle.solver.boards.ranking import Boards, unsolved
from wordle.solver.work import finish
from wordle.text.clues import Clue, check_row_count


def advice_on_boards(site: Site, clues: Sequence[tuple[str, str]], options: Namespace) -> object:
    """What to print."""
    if options.hard:
        raise OptionError(Message("Several boards are always played in normal mode."))
    count = clues[0][1].count(",") + 1 if options.boards is None else options.boards
    boards = _boards(site, clues, count)
    engine = completed(engine_of(site, boards[0][0].guess.length if clues else options.length))
    advice = finish(advise_boards(engine, boards, common=options.common))
    left = {
        n: words_left(engine, rows, in_full=options.all) for n, rows in unsolved(boards).items()
    }
    if options.show_withheld:
        left = {number: words.with_withheld() for number, words in left.items()}
    if options.format == "json":
        return _json(boards, left, advice)
    return _text(boards, left, advice, listed=bool(clues) or options.all)


def _boards(site: Site, clues: Sequence[tuple[str, str]], count: int) -> list[list[Row]]:
    """A row has a place for every board, or one for each board that is still unsolved."""
    check_board_count(count)
    check_row_count(len(clues))
    given: list[list[Clue]] = [[] for _ in range(count)]
    boards = read_boards(given, site.language)
    for number, (guess, text) in enumerate(clues, 1):
        colourings, in_play = text.split(","), list(unsolved(boards))
        numbers = range(1, count + 1) if len(colourings) == count else in_play
        if len(colourings) != len(numbers) or not any(colourings):
            raise _wrong_count(number, sum(map(bool, colourings)), len(in_play))
        for board, colours in zip(numbers, colourings, strict=True):
            if colours.strip():
                given[board - 1].append((guess, colours))
        boards = read_boards(given, site.language)
    return boards


def _wrong_count(number: int, given: int, in_play: int) -> ClueError:
    if not in_play:
        return ClueError(Message("Every board was solved before row {number}.", number=number))
    return ClueError(
        Plural(
            "Row {number} needs {count} colouring, for the unsolved board, and has {given}. "
            "Leave out the solved boards, or keep a comma for each.",
            "Row {number} needs {count} colourings, one for each unsolved board, and has {given}. "
            "Put one comma between each two, as in crane=00102,01000.",
            in_play,
            number=number,
            given=given,
        )
    )


def _json(boards: Boards, left: dict[int, WordsLeft], advice: BoardsAdvice) -> str:
    each = [
        {"solved": False} | words_record(left[number])
        if number in left
        else {"solved": True, "word": rows[-1].guess}
        for number, rows in enumerate(boards, 1)
    ]
    suggestions = [suggestion._asdict() for suggestion in advice.suggestions]
    record = {"boards": each, "suggestions": suggestions, "spare_turns": advice.spare_turns}
    return json.dumps(record, ensure_ascii=False)


def _text(
    boards: Boards, left: dict[int, WordsLeft], advice: BoardsAdvice, *, listed: bool
) -> Message:
    lines: list[object] = []
    for number, rows in enumerate(boards, 1):
        if number in left:
            state: Message = Joined(words_lines(left[number], listed=listed), "\n")
        else:
            state = Message("Solved: the word is {word}.", word=rows[-1].guess.capitals)
        lines.append(Message("Board {number}: {state}", number=number, state=state))
    if left and advice.spare_turns < 1:
        lines.append(Message("There is no turn to spare, unless your game allows more."))
    return Joined(lines + (suggestion_lines(advice.suggestions) if left else []), "\n")
