"""How well a game was played: the skill and the luck of each guess, and the engine's own game.

Say that BAT, CAT, DAT and FAT are left, equally likely. BCD tells them all apart at a cost of 2
guesses, so a wasted turn costs 3. BAT costs (1 + 3 + 3 + 3) / 4 = 2.5, halfway between, so its
skill is 50. If it wins, three answers in four would have left more words, and half of the fourth
counts too, so its luck is 88.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.rule.rules import Rules
from wordle.rule.scoring import Row, row_for
from wordle.solver.candidates import Candidates, Group
from wordle.solver.engine import MOST_SHOWN, Engine
from wordle.solver.position import Position, position_after
from wordle.solver.work import Work, part, without_progress
from wordle.words.lexicon import Lexicon


class Turn(NamedTuple):
    """One guess, rated. Skill and luck run from 0 to 100."""

    row: Row
    before: int  # How many words were left before the guess.
    after: int  # How many it left. A win leaves none.
    skill: int
    luck: int
    best: Word  # What the engine would have played.
    split: list[int]  # The sizes of the groups that the guess made, largest first. A win is 0.
    candidates: list[Word]  # The words left before it, if they are few.


class Review(NamedTuple):
    """The player's turns, and the rows that the engine plays for the same answer."""

    turns: list[Turn]
    engine_game: list[Row]

    @property
    def skill(self) -> int:
        return round(sum(turn.skill for turn in self.turns) / len(self.turns))

    @property
    def luck(self) -> int:
        return round(sum(turn.luck for turn in self.turns) / len(self.turns))


def including(lexicon: Lexicon, answer: Word, guesses: Sequence[Word]) -> Lexicon:
    """A list that has the answer, which joins as the rarest word if it was missing.

    If there is no list at all, the game's own words become the list.
    """
    if answer.key in lexicon.weights:
        return lexicon
    added = [answer] if lexicon.weights else sorted([*guesses, answer])
    rarest = min(lexicon.weights.values(), default=1)
    return lexicon._replace(
        weights={**lexicon.weights, **{word.key: rarest for word in added}},
        spellings={**lexicon.spellings, **{word.key: word for word in added if word != word.key}},
    )


def review(engine: Engine, answer: Word, rows: Sequence[Row], rules: Rules) -> Work[Review]:
    """The engine's list must hold the answer: see `including`."""
    # A game that went on for more rows was played where more are allowed.
    rules = rules._replace(turns=max(rules.turns, len(rows)))
    turns, share = [], 0.7 / len(rows)
    for done, row in enumerate(rows):
        rating = _rated_turn(engine, rows[:done], row, rules)
        turns.append((yield from part(rating, done * share, (done + 1) * share)))
    return Review(turns, (yield from part(_engine_game(engine, answer, turns, rules), 0.7, 0.7)))


def _engine_game(engine: Engine, answer: Word, turns: list[Turn], rules: Rules) -> Work[list[Row]]:
    """The engine plays on until it finds the answer, even if that is too late."""
    played, rows = [turn.row for turn in turns], list[Row]()
    while not (rows and rows[-1].solved):
        if len(rows) < len(played) and rows == played[: len(rows)]:
            guess = turns[len(rows)].best  # The player was here too, so the choice is known.
        else:
            position = yield from position_after(engine, rows, rules)
            guess = (yield from position.best_guesses())[0]
        rows.append(row_for(guess, answer=answer))
    return rows


def _rated_turn(engine: Engine, earlier: Sequence[Row], row: Row, rules: Rules) -> Work[Turn]:
    position = yield from part(position_after(engine, earlier, rules), 0, 0.1)
    best = (yield from part(position.best_guesses(), 0.1, 0.7))[0]
    candidates, before = position.candidates, len(position.candidates)
    after = 0 if row.solved else engine.fitting([*earlier, row]).bit_count()
    skill = 0 if after == before else (yield from part(_skill(position, row.guess, best), 0.7, 1))
    yield from without_progress(candidates.prepare(row.guess), 1)
    groups = candidates.groups_left(row.guess, candidates.all)
    yield 1
    luck, split = _luck(candidates, groups, after), _split(groups, before)
    few = engine.likeliest(engine.fitting(earlier)) if before <= MOST_SHOWN else []
    return Turn(row, before, after, skill, luck, best, split, few)


def _skill(position: Position, guess: Word, best: Word) -> Work[int]:
    """Where the guess's cost lies between that of a wasted turn, 0, and of the best guess, 100."""
    ideal, played = (yield from position.cost(best)), (yield from position.cost(guess))
    if played <= ideal:
        return 100
    wasted = yield from position.cost_of_wasted_turn(best)
    return round(100 * (wasted - played) / (wasted - ideal)) if played < wasted else 0


def _luck(candidates: Candidates, groups: Sequence[Group], after: int) -> int:
    """The chance of being left more words than `after`, and half that of being left as many."""
    total = candidates.weight(candidates.all)
    worse = sum(candidates.weight(group) for group in groups if len(group) > after)
    equal = sum(candidates.weight(group) for group in groups if len(group) == after)
    won = total - worse if after == 0 else 0
    return round(100 * (worse + (equal + won) / 2) / total)


def _split(groups: Sequence[Group], before: int) -> list[int]:
    sizes = sorted(map(len, groups), reverse=True)
    could_win = sum(sizes) < before
    return [*sizes, 0] if could_win else sizes
