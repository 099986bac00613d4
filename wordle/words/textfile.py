"""Opens the text files that people give. The readers beside this module take the lines."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wordle.errors import FileError
from wordle.message import Message
from wordle.words.table import NOT_UTF8, LineError


def name_of(path: str) -> Message | str:
    return Message("Standard input") if path == "-" else path


@contextmanager
def lines_of(path: str, longest: int) -> Iterator[Iterator[str]]:
    """The lines of a UTF-8 file, where `-` is standard input. Errors in them gain its name.

    A line is cut off just past `longest`, so that an endless one cannot fill the memory.
    """
    name, source = name_of(path), sys.stdin.fileno() if path == "-" else path
    try:
        file = open(source, encoding="utf-8-sig", closefd=path != "-")  # noqa: SIM115
    except OSError as error:
        unread = Message("Cannot read {file}: {cause}.", file=name, cause=error.strerror)
        raise FileError(unread) from None
    with file, errors_naming(path):
        yield iter(partial(file.readline, longest + 2), "")


@contextmanager
def errors_naming(path: str) -> Iterator[None]:
    """Puts the file's name before any error about what is in it."""
    name = name_of(path)
    try:
        yield
    except UnicodeDecodeError:
        raise FileError(Message("{file}: {problem}", file=name, problem=NOT_UTF8)) from None
    except LineError as error:
        raise error.in_file(name) from None
    except FileError as error:
        raise FileError(Message("{file}: {problem}", file=name, problem=error.message)) from None
