"""A whole strategy for given lists, within a budget of work.

`nodes` makes the moves of the game, and `search` looks for the best plan among them. It picks its
guesses with `choices`, drops hopeless ones by `bounds`, and remembers results in `notebook`.
`strategy` turns the plan into a game for each answer.
"""

from functools import cache

from wordle.errors import FileError, OptionError
from wordle.message import Message
from wordle.rule.language import Word
from wordle.rule.rules import CLASSIC, Mode, Rules
from wordle.solver.tree.nodes import GameTree, Node
from wordle.solver.tree.search import Budget, Progress, Search
from wordle.solver.tree.strategy import Strategy, winning_plays
from wordle.words.lexicon import Lexicon

MAX_ANSWERS = 30_000

# Work is counted in steps of about 100 ns. A search may take this many for each pair of answers,
# as if there were at least _FEWEST_ANSWERS, and up to _MOST_STEPS in all.
_STEPS_PER_PAIR, _FEWEST_ANSWERS, _MOST_STEPS = 50, 600, 800_000_000
# Each operation on a set costs more in a long list, so this many words earn those steps again.
_WORDS_PER_SHARE = 25_000
# Wider passes gain less and less, so none begins after this many steps.
_STEPS_TO_WIDEN = 9_000_000
# Hard mode's good guesses rank lower, and an open first move is one more choice to make.
_HARD_OR_OPEN_FACTOR = 4


def build_tree(
    lexicon: Lexicon,
    *,
    opener: Word | None = None,
    rules: Rules = CLASSIC,
    effort: int = 1,
    progress: Progress = lambda width, done: None,
) -> Strategy:
    """The fewest guesses in total that it can find, with every game within the turns if it can.

    The lexicon's answers count as equally likely. Any of its words may be guessed.
    """
    check_size(len(lexicon.answers))
    if rules.mode is Mode.STRICT:
        raise OptionError(Message("A tree can be built for normal or hard mode, but not strict."))
    lexicon = lexicon.with_guesses([opener] if opener else [])
    keys = list(dict.fromkeys([*lexicon.answers, *lexicon.weights]))
    first = keys.index(opener.key) if opener else None
    tree = GameTree(list(map(lexicon.tiles, keys)), len(lexicon.answers), rules.mode is Mode.HARD)
    budget = _budget(tree, rules.mode is Mode.HARD or opener is None)
    search = _searched(tree, first, rules.turns, budget.times(effort), progress)
    # Should the search be cut off before it has a plan, quick guesses get a budget of their own.
    wins = winning_plays(tree, search, budget.to_stop // 2)
    return Strategy(wins, search.proved, cache(lambda number: lexicon.word(keys[number])))


def _searched(
    tree: GameTree, opener: int | None, turns: int, budget: Budget, progress: Progress
) -> Search:
    """A search that keeps to the turns, or if that finds no plan, one that does not."""
    for limit in (turns, None):
        search = Search(tree, Node(tree.answers, limit), opener, budget, progress)
        search.run()
        # With no limit on turns a first pass is longer still, so it would be cut off as well.
        if search.plan or search.cut_off_in_first_pass():
            break
    return search


def check_size(answers: int) -> None:
    if answers > MAX_ANSWERS:
        too_many = Message(
            "A tree takes at most {limit:,} answers, not {count:,}.",
            limit=MAX_ANSWERS,
            count=answers,
        )
        raise FileError(too_many)


def _budget(tree: GameTree, hard_or_open: bool) -> Budget:
    pairs = max(len(tree.answers), _FEWEST_ANSWERS) ** 2
    shares = 1 + tree.word_count // _WORDS_PER_SHARE
    to_stop = min(_STEPS_PER_PAIR * pairs * shares, _MOST_STEPS)
    to_widen = min(_STEPS_TO_WIDEN * (_HARD_OR_OPEN_FACTOR if hard_or_open else 1), to_stop)
    return Budget(to_widen, to_stop)
