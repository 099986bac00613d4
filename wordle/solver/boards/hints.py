"""Play's hints on several boards."""

from collections.abc import Sequence

from wordle.message import Joined, Message, Plural
from wordle.rule.language import Word
from wordle.rule.rules import Rules
from wordle.solver.boards.ranking import Boards, best_guesses, turns_left, unsolved
from wordle.solver.engine import Engine
from wordle.solver.hints import Hint, HintLevel, best_guess_hint, never_green, untried
from wordle.solver.work import Work


def boards_hint(
    engine: Engine, answers: Sequence[Word], boards: Boards, rules: Rules, level: HintLevel
) -> Work[Hint]:
    """At least one board must be unsolved."""
    hidden = {number: answers[number - 1] for number in unsolved(boards)}
    # The list knows nothing of an answer such as a name, so until it is found, hints are letters.
    unlisted = {n: word for n, word in hidden.items() if word.key not in engine.lexicon.weights}
    if level == HintLevel.LETTER or unlisted:
        return _letter(unlisted or hidden, boards)
    played = max(map(len, boards))
    if level == HintLevel.WORDS_LEFT:
        return Hint(f"left:{played}", _words_left(engine, boards))
    best = (yield from best_guesses(engine, boards, rules))[0]
    return best_guess_hint(best, played, last_guess=turns_left(boards, rules) == 1)


def _words_left(engine: Engine, boards: Boards) -> Message:
    counts = (
        Plural(
            "{count} word fits board {board}.",
            "{count:,} words fit board {board}.",
            engine.fitting(rows).bit_count(),
            board=number,
        )
        for number, rows in unsolved(boards).items()
    )
    return Joined(counts, " · ")


def _letter(hidden: dict[int, Word], boards: Boards) -> Hint:
    """A letter that no guess has had, or else one in a place that has never been green."""
    for board, answer in hidden.items():
        if (place := untried(answer, boards[board - 1])) is not None:
            letter = answer.letters[place]
            message = Message(
                "The word on board {board} has the letter {letter} in it.",
                board=board,
                letter=letter,
            )
            return Hint(f"letter:{board}:{place}", message)
    places = ((n, never_green(answer, boards[n - 1])) for n, answer in hidden.items())
    board, place = next(((n, at) for n, at in places if at is not None), (min(hidden), 0))
    message = Message(
        "The word on board {board} has {letter} in place {place}.",
        board=board,
        letter=hidden[board].letters[place],
        place=place + 1,
    )
    return Hint(f"place:{board}:{place}", message)
