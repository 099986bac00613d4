"""A finished strategy, and how one is made from whatever plans the search has found."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordle.rule.language import Word
from wordle.solver.tree.nodes import GameTree, Node
from wordle.solver.tree.notebook import TreePlan
from wordle.solver.tree.search import Search

# Where there is no plan, a guess is chosen by its score on this many answers.
_QUICK_SAMPLE = 32


class Played(NamedTuple):
    """A guess in a game. Games that begin alike share their plays, which keeps long ones small."""

    guess: int
    turn: int
    previous: Played | None


class Strategy(NamedTuple):
    """The game that is played for each answer."""

    wins: list[Played]  # The last play of each answer's game.
    optimal: bool  # Whether it is proved that no strategy has a lower total.
    word: Callable[[int], Word]  # The word that has a number.

    @property
    def total(self) -> int:
        return sum(win.turn for win in self.wins)

    def games(self) -> Iterator[list[Word]]:
        """Each answer's guesses, in the order of the answers."""
        for win in self.wins:
            guesses = [(play := win).guess]
            while play.previous:
                guesses.append((play := play.previous).guess)
            yield list(map(self.word, reversed(guesses)))


def winning_plays(tree: GameTree, search: Search, steps: int) -> list[Played]:
    """Plays every game by the search's best plans, and by quick guesses where it has none.

    Once those have taken `steps`, it guesses the answers in turn, which takes time only in
    proportion to the games that come of it.
    """
    wins: dict[int, Played] = {}
    stop_at = tree.work + steps
    # Games can be thousands of guesses long, which is too deep for recursion.
    waiting: list[tuple[Node, TreePlan | None, Played | None]] = [(search.root, search.plan, None)]
    while waiting:
        node, plan, previous = waiting.pop()
        plan = plan or search.known_plan(node)
        if plan:
            guess = plan.guess
        elif previous is None and search.opener is not None:
            guess = search.opener
        else:
            guess = _quick_guess(tree, node, stop_at)
        play = Played(guess, previous.turn + 1 if previous else 1, previous)
        if guess in node.answers:
            wins[guess] = play
        if node.answers != (guess,):
            move, then = tree.move(node, guess), plan.then if plan else {}
            for pattern in move.groups:
                waiting.append((tree.child(node, move, pattern), then.get(pattern), play))
    return [wins[answer] for answer in tree.answers]


def _quick_guess(tree: GameTree, node: Node, stop_at: int) -> int:
    """The best-scoring guess, with no search. Past `stop_at` it is just the first answer."""
    if len(node.answers) <= 2 or tree.work >= stop_at:
        return node.answers[0]
    _score, guess = next(tree.scores(node, _QUICK_SAMPLE).best_first())
    return guess
