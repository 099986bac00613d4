"""Fetches the pinned PyScript, Pyodide and bundler from npm, once, and keeps them intact."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from wordle.errors import BuildError
from wordle.message import Joined, Message
from wordle.site import SOURCES

OLDEST_NODE = 26


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(
        Message(
            "The build needs Node.js {oldest} or newer with npm, and `{name}` is not on the PATH. "
            "Install Node.js and run this again.",
            oldest=OLDEST_NODE,
            name=name,
        )
    )


def run(command: list[str], folder: Path, failure: Message) -> str:
    """The command's output. If it fails, the error is `failure` and the end of what it said."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(Joined([failure, done.stderr.strip()[-600:]]))
    return done.stdout


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wordle"


def installed_runtime() -> Path:
    """A folder whose `node_modules` is as the lock file says."""
    check_node()
    lock = sha256((SOURCES / "package-lock.json").read_bytes()).hexdigest()
    folder = cache_folder() / f"runtime-{lock[:16]}"
    if not _intact(folder):
        shutil.rmtree(folder, ignore_errors=True)
        _install(folder)
    return folder


def _intact(folder: Path) -> bool:
    seal = folder / "seal"
    return seal.exists() and seal.read_text() == digest_of(folder / "node_modules")


def check_node() -> None:
    version = run(
        [program("node"), "--version"], SOURCES, Message("Could not run Node.js.")
    ).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(
            Message(
                "The build needs Node.js {oldest} or newer, and found {version}.",
                oldest=OLDEST_NODE,
                version=version,
            )
        )


def _install(folder: Path) -> None:
    """npm checks each download against the lock file; the seal catches later damage."""
    print(Message("Fetching PyScript and Pyodide from npm…"), file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        fresh = Path(scratch, "runtime")
        fresh.mkdir()
        for name in ("package.json", "package-lock.json"):
            shutil.copy(SOURCES / name, fresh)
        flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run([program("npm"), "ci", *flags], fresh, Message("Could not fetch the runtime from npm."))
        (fresh / "seal").write_text(digest_of(fresh / "node_modules"))
        try:
            fresh.rename(folder)
        except OSError:
            # Another build may have got there first, and be using its copy.
            if not _intact(folder):
                raise


def digest_of(folder: Path) -> str:
    """It changes with the name or the content of any file below the folder."""
    digest = sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
