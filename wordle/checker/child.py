"""Checks a Python file in a child process, so that whatever the file does, a verdict comes back."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle.checker import process
from wordle.checker.source import check_source
from wordle.checker.subject import Progress
from wordle.checker.verdict import Verdict
from wordle.checker.watchdog import STALL_SECONDS, TOTAL_SECONDS, watched

MAX_MEMORY = 2_000_000_000
_START = "import sys; sys.path[0] = sys.argv[1]; from wordle.checker.child import serve; serve()"
# The child's own watchdog can name the line that is stuck, so it gets time to do so.
_GRACE_SECONDS = 2


def check_in_child(
    text: str, function: str | None, folder: Path, patience: float = STALL_SECONDS
) -> Verdict:
    """The code can import from `folder`. It runs in an empty one, since it may write files."""
    request = json.dumps([text, function, str(folder.resolve()), patience])
    command = [sys.executable, "-c", _START, str(Path(__file__).parents[2])]
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        done = process.run(command, request, patience + _GRACE_SECONDS, folder=empty)
    if done.output.endswith("\n"):
        return Verdict.from_json(done.output)
    if done.ending == "exited":
        return Verdict.crashed(done.complaint)
    return Verdict.timed_out(patience if done.ending == "silent" else TOTAL_SECONDS)


def serve() -> None:
    """The child's side. It writes spaces to show that it is alive, and then the verdict."""
    text, function, folder, patience = json.loads(sys.stdin.buffer.read())
    parent = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.path.append(folder)
    sys.dont_write_bytecode = True
    _limit_memory()

    def run(beat: Progress) -> Verdict:
        return check_source(text, function, lambda share: (beat(share), parent.write(b" ")))

    parent.write(watched(run, patience).to_json().encode() + b"\n")
    os._exit(0)  # The code may have left threads running.


def _limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
