"""The `wordle` command. Each subcommand is a module with `configure` and `run`.

`run` may return an exit status.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module
from typing import NoReturn

from wordle.cli.language import speak_as_asked
from wordle.errors import WordleError
from wordle.message import Message

COMMANDS = {
    "compare": "colour guesses against an answer",
    "play": "play the game in this terminal",
    "link": "print the address fragment of a puzzle with that answer",
    "solve": "show the words left and the best next guesses",
    "review": "rate the skill and luck of each turn of a game",
    "tree": "search for a whole strategy",
    "check": "find out whether your own colouring function is right",
    "cases": "print pairs and their marks, for your own tests",
    "build": "write the site, and the whole app as one file",
    "serve": "build the site, serve it on this machine and open it",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WordleError(
            Message("{cause} (see {command} --help)", cause=message, command=self.prog)
        )


def main(arguments: Sequence[str] | None = None) -> int:
    # Python would spend a tenth of a short command's time collecting garbage as it exits.
    atexit.register(gc.freeze)
    # The language that one command speaks must not outlast it.
    return copy_context().run(_run, arguments)


def _run(arguments: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    status = 0
    try:
        status = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on exit, which would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (WordleError, OSError) as error:
        print("wordle:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _command_in(arguments: list[str]) -> str:
    if arguments and arguments[0] in COMMANDS:
        return arguments[0]  # The parser below is slow to make, and is for help and errors.
    parser = Parser(prog="wordle", description="Compare, play, solve and review Wordle.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    return str(parser.parse_args(arguments[:1]).command)


def _dispatch(arguments: list[str]) -> int:
    name = _command_in(arguments)
    # Only the command that runs is imported, so `compare` does not wait for the solver.
    command = import_module(f"wordle.cli.{name}")
    own = Parser(prog=f"wordle {name}", description=COMMANDS[name].capitalize() + ".")
    command.configure(own)
    speak_as_asked(options := own.parse_intermixed_args(arguments[1:]))
    return command.run(options) or 0
