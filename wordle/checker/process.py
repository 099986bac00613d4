"""Runs a child process, and ends it and its own children if it hangs or prints without end."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Literal, NamedTuple

from wordle.checker.watchdog import TOTAL_SECONDS

MAX_BYTES = 100_000_000
_LINGER_SECONDS = 0.5
type Ending = Literal["exited", "silent", "slow", "flood"]


class Finished(NamedTuple):
    ending: Ending
    output: str
    status: int
    complaint: str  # The end of its standard error.


def run(
    command: str | Sequence[str],
    text: str,
    patience: float,
    *,
    folder: str | None = None,
    lines: int = sys.maxsize,
) -> Finished:
    """Sends `text` whole, so that buffering does no harm. A string is run by the shell.

    The process may be silent for `patience` seconds, or only briefly after it has printed `lines`.
    """
    with TemporaryFile() as source:
        source.write(text.encode("utf-8", "replace"))
        source.seek(0)
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=folder,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    chunks: Queue[bytes] = Queue()
    errors = bytearray()
    Thread(target=_forward, args=(process.stdout, chunks), daemon=True).start()
    (listener := Thread(target=_keep_end, args=(process.stderr, errors), daemon=True)).start()
    try:
        ending, output = _collected(chunks, patience, lines)
        with suppress(subprocess.TimeoutExpired):
            process.wait(_LINGER_SECONDS if ending == "exited" else 0)
    finally:
        _kill(process)
    listener.join(_LINGER_SECONDS)
    complaint = errors.decode("utf-8", "replace").strip()
    return Finished(ending, output.decode("utf-8", "replace"), process.returncode, complaint)


def _collected(chunks: Queue[bytes], patience: float, lines: int) -> tuple[Ending, bytearray]:
    output, deadline = bytearray(), time.monotonic() + max(TOTAL_SECONDS, patience)
    while len(output) < MAX_BYTES:
        try:
            chunk = chunks.get(timeout=patience if lines > 0 else _LINGER_SECONDS)
        except Empty:
            return "silent", output
        if not chunk or time.monotonic() > deadline:
            return ("slow" if chunk else "exited"), output
        output += chunk
        # A program that is a million lines over will not stop.
        if (lines := lines - chunk.count(b"\n")) < -1_000_000:
            break
    return "flood", output


def _forward(pipe: IO[bytes], chunks: Queue[bytes]) -> None:
    with pipe:
        while chunk := os.read(pipe.fileno(), 1 << 16):
            chunks.put(chunk)
    chunks.put(b"")


def _keep_end(pipe: IO[bytes], kept: bytearray) -> None:
    with pipe:
        while chunk := os.read(pipe.fileno(), 1 << 16):
            kept[:] = (kept + chunk)[-500:]


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
