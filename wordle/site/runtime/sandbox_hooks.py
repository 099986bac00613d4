"""Runs inside the worker of static/js/check/worker.js, which checks one file and then ends."""

import gc
import json
from collections.abc import Callable

from wordle.checker.judge import prepare
from wordle.checker.source import check_source

prepare()  # The reader is still typing, so this time is free.
# sitecustomize.py switched collection off, and a reader's function can make any amount of garbage.
gc.freeze()
gc.enable()


def run(request: str, progress: Callable[[float], object]) -> str:
    """`request` is the file's text and the chosen function's name. It and the result are JSON."""
    text, function = json.loads(request)
    return check_source(text, function, progress).to_json()
