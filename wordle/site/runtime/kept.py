"""Keeps the results of a build's slow steps beside the runtime, for the next build to use."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from wordle.site.runtime.install import cache_folder

type Files = dict[str, bytes]
_MOST_KEPT = 30


def kept(inputs: bytes, make: Callable[[], Files]) -> Files:
    """The files that `make` gives. `inputs` must change whenever they would."""
    path = cache_folder() / "results" / f"{sha256(inputs).hexdigest()}.zip"
    # A zip has a checksum for each file, so one that is damaged or half written is made again.
    with suppress(OSError, BadZipFile), ZipFile(path) as archive:
        path.touch()
        return {name: archive.read(name) for name in archive.namelist()}
    files = make()
    with suppress(OSError):  # This build does not need the copy.
        _store(path, files)
    return files


def _store(path: Path, files: Files) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    with ZipFile(draft, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    draft.replace(path)
    by_last_use = sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)
    for unused in by_last_use[:-_MOST_KEPT]:
        unused.unlink()
