"""`wordle check`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordle.checker.child import check_in_child
from wordle.checker.loading import MAX_CHARACTERS
from wordle.checker.program import PATIENCE_SECONDS, check_command
from wordle.checker.verdict import Verdict
from wordle.checker.watchdog import STALL_SECONDS, TOTAL_SECONDS
from wordle.cli.language import add_interface_option
from wordle.errors import OptionError
from wordle.message import Message

_EXIT_STATUS = {"right": 0, "wrong": 1, "unchecked": 2}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a Python file")
    parser.add_argument("--function", metavar="NAME", help="which function of the file")
    parser.add_argument("--command", help="a program that prints a line for each ANSWER GUESS line")
    parser.add_argument(
        "--timeout", type=float, metavar="SECONDS", help="how long to wait without progress"
    )
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_interface_option(parser)


def run(options: Namespace) -> int:
    _check(options)
    verdict = _verdict(options)
    print(verdict.to_json() if options.format == "json" else verdict)
    if verdict.choices and options.format == "text":
        print(Message("Name it with --function."))
    return _EXIT_STATUS[verdict.status]


def _check(options: Namespace) -> None:
    if (options.file is None) == (options.command is None):
        raise OptionError(Message("Give a Python file, or else --command COMMAND."))
    if options.function and options.command:
        raise OptionError(Message("--function is for a Python file, not for --command."))
    if options.timeout is not None and not 0 < options.timeout <= TOTAL_SECONDS:
        limit = Message("--timeout must be above 0 and at most {limit:g}.", limit=TOTAL_SECONDS)
        raise OptionError(limit)


def _verdict(options: Namespace) -> Verdict:
    if options.command is not None:
        return check_command(options.command, options.timeout or PATIENCE_SECONDS)
    path = Path(options.file)
    # A byte that is not UTF-8 is most likely in a comment, where it does no harm.
    with path.open(encoding="utf-8", errors="replace") as file:
        text = file.read(MAX_CHARACTERS + 2)
    return check_in_child(text, options.function, path.parent, options.timeout or STALL_SECONDS)
