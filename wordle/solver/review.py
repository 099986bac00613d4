"""How well a game was played. docs/solving.md defines skill and luck."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle.errors import ClueError, LengthError
from wordle.rule.letters import canonical, capitals, tiles
from wordle.rule.modes import refusal
from wordle.rule.scoring import CORRECT, Row, scored_row
from wordle.solver.engine import LIKELIEST, Engine
from wordle.solver.entries import check_length, check_row_count
from wordle.solver.position import Position, position_after
from wordle.solver.work import Work, part
from wordle.words.lexicon import Lexicon


class Turn(NamedTuple):
    row: Row
    before: int  # words left
    after: int
    skill: int
    luck: int
    best: str  # the engine's choice
    split: list[int]  # the sizes of the groups that the guess made, largest first
    candidates: list[str]  # the words left before it, if they are few


class Review(NamedTuple):
    turns: list[Turn]
    engine_game: list[Row]

    @property
    def skill(self) -> int:
        return round(sum(turn.skill for turn in self.turns) / len(self.turns))

    @property
    def luck(self) -> int:
        return round(sum(turn.luck for turn in self.turns) / len(self.turns))


def split_guesses(text: str, answer: str) -> list[str]:
    """Commas and semicolons separate guesses, unless they are tiles of one that fits the answer."""
    guesses: list[str] = []
    for piece in text.split():
        guesses += [piece] if len(piece) == len(answer.strip()) else re.findall(r"[^,;]+", piece)
    return guesses


def read_game(answer: str, guesses: Sequence[str]) -> list[Row]:
    check_length(len(tiles(answer, "answer")))
    check_row_count(len(guesses))
    if not guesses:
        raise ClueError("A review needs at least one guess.")
    rows: list[Row] = []
    for number, guess in enumerate(guesses, 1):
        if rows and rows[-1].guess == tiles(answer):
            raise ClueError(f"The game was won before guess {number}.")
        try:
            rows.append(scored_row(guess, answer=answer))
        except LengthError as error:
            raise LengthError(f"Guess {number} ({capitals(tiles(guess))}): {error}") from None
    return rows


def including(lexicon: Lexicon, answer: str, guesses: Sequence[str]) -> Lexicon:
    """An unlisted answer joins as the rarest word. With no list, the game's own words are it."""
    if canonical(answer) in lexicon.weights:
        return lexicon
    extra = [answer] if lexicon.weights else sorted([*guesses, answer])
    rarest = min(lexicon.weights.values(), default=1)
    return lexicon._replace(weights={**lexicon.weights, **{canonical(w): rarest for w in extra}})


def list_note(lexicon: Lexicon, answer: str) -> str:
    """What `including` had to do, if anything."""
    if not lexicon.weights:
        return (
            f"There is no list of {lexicon.length}-letter words, so only this game’s words count."
        )
    listed = canonical(answer) in lexicon.weights
    return "" if listed else "The answer is not in the word list, so it counts as a rare word."


def mode_note(rows: Sequence[Row], mode: str) -> str:
    """Names the first guess that the mode would have refused."""
    for number, row in enumerate(rows):
        if problem := refusal(mode, row.guess, rows[:number]):
            return f"Guess {number + 1} would have been refused. {problem}"
    return ""


def review(engine: Engine, answer: str, rows: Sequence[Row], mode: str) -> Work[Review]:
    choices: dict[tuple[Row, ...], str] = {}
    turns, share = [], 0.7 / len(rows)
    for number, row in enumerate(rows):
        span = number * share, (number + 1) * share
        turns.append((yield from part(_turn(engine, rows[:number], row, mode), *span)))
        choices[tuple(rows[:number])] = turns[-1].best
    own: list[Row] = []
    while not own or own[-1].guess != tiles(answer):
        choice = choices.get(tuple(own)) or (yield from part(_choice(engine, own, mode), 0.7, 0.7))
        own.append(scored_row(choice, answer=answer))
    return Review(turns, own)


def _choice(engine: Engine, rows: Sequence[Row], mode: str) -> Work[str]:
    position = yield from position_after(engine, rows, mode)
    return (yield from position.best_words())[0]


def _turn(engine: Engine, earlier: Sequence[Row], row: Row, mode: str) -> Work[Turn]:
    position = yield from part(position_after(engine, earlier, mode), 0, 0.1)
    best = (yield from part(position.best_words(), 0.1, 0.7))[0]
    skill = yield from part(_skill(position, "".join(row.guess), best), 0.7, 1)
    after = 0 if min(row.marks) is CORRECT else engine.fitting([*earlier, row]).bit_count()
    yield 1
    groups = position.estimator.misses(row.guess, position.everyone)
    yield 1
    split = sorted(map(len, groups), reverse=True)
    split += [0] * (len(position.everyone) - sum(split))  # the win, if the guess could be one
    luck = _luck(position, groups, after)
    before = len(position.everyone)
    few = engine.likeliest(engine.fitting(earlier)) if before <= LIKELIEST else []
    return Turn(row, before, after, 0 if after == before else skill, luck, best, split, few)


def _skill(position: Position, guess: str, best: str) -> Work[int]:
    """Where the guess lies between a wasted turn, 0, and the best guess, 100."""
    ideal = yield from position.cost(best)
    wasted = yield from position.cost(best, delay=1)
    played = yield from position.cost(guess)
    return round(100 * min(max((wasted - played) / (wasted - ideal), 0), 1))


def _luck(position: Position, groups: list[list[int]], after: int) -> int:
    """The chance of being left more words than these, and half that of being left as many."""
    weigh = position.estimator.weight
    total = weigh(position.everyone)
    worse = sum(weigh(group) for group in groups if len(group) > after)
    equal = sum(weigh(group) for group in groups if len(group) == after) if after else total - worse
    return round(100 * (worse + equal / 2) / total)
