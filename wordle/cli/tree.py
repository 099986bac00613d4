"""`wordle tree`."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from wordle.cli.lists import add_list_options, given_list, report
from wordle.errors import LengthError, WordleError
from wordle.rule.letters import canonical, capitals, tiles
from wordle.rule.phrases import count_of
from wordle.solver.search import Strategy
from wordle.solver.tree import build_tree, check_size
from wordle.words.shipped import english


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--opener", metavar="WORD")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--effort", type=int, default=1, metavar="N", help="work N times as long")
    add_list_options(parser)


def run(options: Namespace) -> None:
    opener = None if options.opener is None else canonical(options.opener, "opener")
    answers, guesses = _lists(options, opener)
    bar = ProgressBar()
    strategy = build_tree(
        answers, guesses, opener=opener, hard=options.hard, effort=options.effort, progress=bar.show
    )
    bar.clear()
    sys.stdout.writelines(" ".join(strategy.games[answer]) + "\n" for answer in answers)
    print(_summary(strategy, opener), file=sys.stderr)


def _lists(options: Namespace, opener: str | None) -> tuple[list[str], list[str]]:
    own_answers = given_list(options.answers, options.header)
    own_guesses = given_list(options.guesses, options.header)
    if own_answers:
        answers, guesses = own_answers.of_one_length(), []
        length = len(tiles(answers[0]))
    else:
        shipped = english(length := len(tiles(opener)) if opener else 5)
        answers = sorted(shipped.answers)
        guesses = [word for word in shipped.weights if word not in shipped.hurtful]
    if not answers:
        raise WordleError(f"There is no English list of {length}-letter words. Give --answers.")
    if opener and len(tiles(opener)) != length:
        raise LengthError(f"The opener must have {length} letters, as the answers do.")
    check_size(answers)
    guesses = own_guesses.of_one_length(length) if own_guesses else guesses
    for words in filter(None, [own_answers, own_guesses]):
        report(words)
    return answers, guesses


def _summary(strategy: Strategy, opener: str | None) -> str:
    games = strategy.games.values()
    turns = sorted(Counter(map(len, games)).items())
    proof = "This is the best that the search found; it proved no more."
    if strategy.optimal:
        proof = f"This is proved optimal{f' for the opener {capitals(opener)}' if opener else ''}."
    return (
        f"{count_of(strategy.total, 'guess', 'guesses')} for {count_of(len(games), 'answer')}: "
        f"mean {strategy.total / len(games):.4f}, at most {turns[-1][0]}.\n"
        f"{', '.join(f'{count:,} in {turn}' for turn, count in turns)}.\n{proof}"
    )


class ProgressBar:
    """Redrawn in place on a terminal. In a log, one line for each pass."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown = ""

    def show(self, width: int, done: float) -> None:
        line = f"Trying the best {width} at each position"
        line += f" [{'#' * round(done * 24):.<24}] {done:4.0%}" if self._live else ""
        if line != self._shown:
            self._shown = line
            print(
                f"\r{line}\x1b[K" if self._live else line + "\n",
                end="",
                file=sys.stderr,
                flush=True,
            )

    def clear(self) -> None:
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr)
