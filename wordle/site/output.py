"""Writes a site into a folder without harming anything else there."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from wordle.errors import BuildError

RECORD = ".wordle-build.json"


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    ours = _written_before(folder)
    for name, content in files.items():
        path = folder / name
        if path.exists() and name not in ours and path.read_bytes() != content:
            raise BuildError(
                f"{path} is not a file that this build wrote, so nothing was changed. "
                "Move it, or choose another --out."
            )
    # Assets first and pages last, so that a page never names a file that is not there yet.
    for name in sorted(files, key=lambda name: "/" not in name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in ours - files.keys():
        (folder / name).unlink()
    digests = {name: sha256(files[name]).hexdigest() for name in sorted(files)}
    (folder / RECORD).write_text(json.dumps(digests, indent=1), newline="\n")


def _written_before(folder: Path) -> set[str]:
    """The files of the last build that nobody has changed since."""
    try:
        recorded = dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    return {
        name
        for name, digest in recorded.items()
        if (path := folder / name).is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and sha256(path.read_bytes()).hexdigest() == digest
    }
