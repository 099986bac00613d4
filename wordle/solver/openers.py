"""Works out a list's first guesses in advance, which takes minutes. No player waits for this.

Hard mode has openers of its own, because the guesses that tell most on average walk into traps.
"""

from collections.abc import Sequence

from wordle.rule.language import Word
from wordle.rule.rules import Mode, Rules
from wordle.solver.candidates import Candidates, Group, candidates_among
from wordle.solver.engine import Engine
from wordle.solver.estimate import LOSS
from wordle.solver.position import SUGGESTIONS, Position, position_after
from wordle.solver.referee import Clues, Referee
from wordle.solver.traps import TRIES, traps_among
from wordle.solver.wordset import set_of
from wordle.solver.work import finish

_SAMPLED = 512
_STUDIED, _DEPTH = 64, 3
# In hard mode, the safest few are taken from each of these numbers of the roughly best guesses.
_POOLS, _FROM_EACH_POOL = (64, 256, 1024, 4096), 24
_FINALISTS = 12


def best_openers(engine: Engine, mode: Mode) -> list[Word]:
    """The steps by which any position is ranked, with more guesses and a longer look ahead."""
    position = finish(position_after(engine, [], Rules(mode)))
    if mode is Mode.NORMAL:
        return _best(position, _roughly_best(position, _STUDIED), _DEPTH, SUGGESTIONS)
    # A trap shows only on the last turn. Looking that far is slow, so rare words join at the end.
    likely = _only(position.candidates, position.candidates.likely(position.candidates.all))
    quick, to_the_end = Position(likely, [], Rules(mode)), Rules(mode).turns
    safest = _safest(_roughly_best(quick, max(_POOLS)), likely)
    best = _best(position, _best(quick, safest, to_the_end, _FINALISTS), to_the_end, SUGGESTIONS)
    return sorted(best, key=lambda opener: _cost_in_play(opener, likely, Rules(mode)))


def _cost_in_play(opener: Word, answers: Candidates, rules: Rules) -> int:
    """Plays each answer by the real suggestions, which a look ahead can only approximate."""
    engine = answers.engine

    def suggested(clues: Clues) -> Word:
        if not clues:
            return opener
        return finish(finish(position_after(engine, clues, rules)).best_guesses())[0]

    referee = Referee(suggested, rules, set(engine.lexicon.weights))
    turns = (referee.turns_to_win(answers.word(each)) for each in answers.all)
    costs = (won_in or rules.turns + LOSS[rules.mode] for won_in in turns)
    return sum(weight * cost for weight, cost in zip(answers.weights, costs, strict=True))


def _best(position: Position, guesses: Sequence[Word], depth: int, count: int) -> list[Word]:
    return finish(position.ranked(guesses, position.outlook(depth)))[:count]


def _roughly_best(position: Position, count: int) -> list[Word]:
    return _best(position, finish(position.promising(count, _SAMPLED)), 0, count)


def _safest(guesses: Sequence[Word], candidates: Candidates) -> list[Word]:
    """A range of compromises between safety and rough cost, by which `guesses` are sorted."""
    traps = [_only(candidates, list(trap)) for trap in finish(traps_among(candidates))]
    risks = {guess: sum(_weight_at_risk(guess, trap) for trap in traps) for guess in guesses}
    pools = (sorted(guesses[:size], key=risks.__getitem__) for size in _POOLS)
    return list(dict.fromkeys(guess for pool in pools for guess in pool[:_FROM_EACH_POOL]))


def _weight_at_risk(guess: Word, trap: Candidates) -> int:
    """The weight of the trap's words that there would be no time to try after `guess`."""
    return sum(trap.weight(group[TRIES:]) for group in trap.groups_left(guess, trap.all))


def _only(candidates: Candidates, group: Group) -> Candidates:
    words = set_of(candidates.numbers[each] for each in group)
    return finish(candidates_among(candidates.engine, words))
