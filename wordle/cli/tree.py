"""`wordle tree`: prints a game for each answer, and a summary on standard error."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from wordle.cli.language import add_language_option, given_language
from wordle.cli.lists import add_list_options, given_lists
from wordle.errors import LengthError, OptionError, WordleError
from wordle.message import Joined, Message, Plural
from wordle.rule.language import Language, Word
from wordle.rule.rules import Mode, Rules
from wordle.solver.tree import build_tree, check_size
from wordle.solver.tree.strategy import Strategy
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import pack_with_words

_TURNS_LISTED = 20
_ERASE_LINE = "\r\x1b[K"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--opener", metavar="WORD", help="the first guess of every game")
    parser.add_argument("--hard", action="store_true", help="keep to hard mode")
    parser.add_argument("--effort", type=int, default=1, metavar="N", help="work N times as long")
    add_list_options(parser)
    add_language_option(parser)


def run(options: Namespace) -> None:
    if options.effort < 0:
        raise OptionError(Message("The effort cannot be negative."))
    language = given_language(options)
    opener = (
        None if options.opener is None else language.word(options.opener, Message("The opener"))
    )
    lexicon = _lexicon(options, opener, language)
    rules, bar = Rules(Mode.HARD if options.hard else Mode.NORMAL), ProgressBar()
    strategy = build_tree(
        lexicon, opener=opener, rules=rules, effort=options.effort, progress=bar.show
    )
    bar.clear()
    sys.stdout.writelines(" ".join(game) + "\n" for game in strategy.games())
    print(_totals(strategy), _turns(strategy), _proof(strategy, opener), sep="\n", file=sys.stderr)


def _lexicon(options: Namespace, opener: Word | None, language: Language) -> Lexicon:
    own_answers, own_guesses = given_lists(options, language)
    if own_answers:
        lexicon = Lexicon.of_answers(own_answers.of_one_length())
    else:
        lexicon = _shipped(language, opener.length if opener else 5, answers_only=bool(own_guesses))
    length = lexicon.length
    if opener and opener.length != length:
        wrong = Message("The opener must have {length} letters, as the answers do.", length=length)
        raise LengthError(wrong)
    check_size(len(lexicon.answers))
    if own_guesses:
        lexicon = lexicon.with_guesses(own_guesses.of_one_length(length))
    for words in filter(None, [own_answers, own_guesses]):
        words.report()
    return lexicon


def _shipped(language: Language, length: int, *, answers_only: bool) -> Lexicon:
    """The shipped list, with its answers in alphabetical order and no hurtful guesses."""
    shipped = pack_with_words(language).lexicon(length)
    if not shipped.answers:
        text = Message(
            "There is no {language} list of {length}-letter words. Give --answers.",
            language=language.name,
            length=length,
        )
        raise WordleError(text)
    keys = shipped.answers if answers_only else shipped.weights
    weights = {key: 1 for key in keys if key not in shipped.hurtful}
    return shipped._replace(weights=weights, answers=tuple(sorted(shipped.answers)))


def _totals(strategy: Strategy) -> Message:
    total, answers = strategy.total, len(strategy.wins)
    return Message(
        "{guesses} for {answers}: mean {mean:.4f}, at most {most}.",
        guesses=Plural("{count} guess", "{count:,} guesses", total),
        answers=Plural("{count} answer", "{count:,} answers", answers),
        mean=total / answers,
        most=max(win.turn for win in strategy.wins),
    )


def _turns(strategy: Strategy) -> Message:
    """How many games are won on each turn. A long tail of turns is given as one figure."""
    wins = Counter(win.turn for win in strategy.wins)
    parts = [
        Message("{games:,} in {turn}", games=wins.pop(turn), turn=turn)
        for turn in sorted(wins)[:_TURNS_LISTED]
    ]
    later = Message("{games:,} in more", games=wins.total()) if wins else None
    return Message("{list}.", list=Joined([*parts, later], ", "))


def _proof(strategy: Strategy, opener: Word | None) -> Message:
    if not strategy.optimal:
        return Message("This is the best that the search found. A higher --effort may find better.")
    if opener:
        return Message("This is proved optimal for the opener {opener}.", opener=opener.capitals)
    return Message("This is proved optimal.")


class ProgressBar:
    """Shows how far a pass has come. A terminal gets a bar, and a log one line for each pass."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown = ""

    def show(self, width: int, done: float) -> None:
        line = str(Message("Trying the best {width} at each position", width=width))
        if self._live:
            line = f"{_ERASE_LINE}{line} [{'#' * round(done * 24):.<24}] {done:4.0%}"
        if line != self._shown:
            self._shown = line
            print(line, end="" if self._live else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._live:
            print(_ERASE_LINE, end="", file=sys.stderr)
