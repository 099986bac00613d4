"""Replaces a site in a folder, all or not at all, without harming anything else there."""

import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from wordle.errors import BuildError
from wordle.message import Message
from wordle.site.ownership import RECORD, digest, own_files, record_of

STAGE = ".wordle-build.tmp"

type Step = tuple[str, bytes | None]  # A file's name and its new content, or None to delete it.


def write_site(
    folder: Path, files: Mapping[str, bytes], then: Callable[[], None] | None = None
) -> None:
    """`then` runs once the site is in place. If it fails, the old site comes back too."""
    ours = own_files(folder, files)
    _check_nothing_is_in_the_way(folder, files, ours)
    shutil.rmtree(folder / STAGE, ignore_errors=True)  # One that a killed build left.
    try:
        _take_steps(folder, _steps(files, ours), then)
    except OSError as error:
        failed = Message(
            "Cannot write {path}: {cause}. The site is as it was.",
            path=folder if STAGE in str(error.filename or STAGE) else error.filename,
            cause=error.strerror or error,
        )
        raise BuildError(failed) from None
    finally:
        shutil.rmtree(folder / STAGE, ignore_errors=True)


def _check_nothing_is_in_the_way(
    folder: Path, files: Mapping[str, bytes], ours: Mapping[str, str]
) -> None:
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise BuildError(
                Message(
                    "{path} is not a file that this build wrote, so nothing was changed. "
                    "Move it, or choose another --out.",
                    path=path,
                )
            )


def _steps(files: Mapping[str, bytes], ours: Mapping[str, str]) -> list[Step]:
    """In an order that leaves a working site, and a true record, wherever a build is killed."""
    changed = [name for name in files if ours.get(name) != digest(files[name])]
    # Assets come before the pages that name them.
    changed.sort(key=lambda name: "/" not in name)
    return [
        (RECORD, record_of(files, ours)),
        *((name, files[name]) for name in changed),
        *((name, None) for name in sorted(ours.keys() - files.keys())),
        (RECORD, record_of(files, {})),
    ]


def _take_steps(folder: Path, steps: list[Step], then: Callable[[], None] | None) -> None:
    """All that needs room on the disk comes first. After that, files are only renamed."""
    stage = _staged(folder, steps)
    with ExitStack() as undo:
        for number, (name, _) in enumerate(steps):
            undo.callback(_put, stage / f"{number}.old", folder / name)
            _put(stage / f"{number}.new", folder / name)
        if then:
            then()
        undo.pop_all()


def _staged(folder: Path, steps: list[Step]) -> Path:
    """A folder that holds, for each step, the file as it is before the step and after it."""
    (stage := folder / STAGE).mkdir(parents=True)
    staged: dict[str, Path] = {}
    for number, (name, content) in enumerate(steps):
        if (before := staged.get(name, folder / name)).exists():
            shutil.copy2(before, stage / f"{number}.old")
        staged[name] = stage / f"{number}.new"
        if content is not None:
            staged[name].write_bytes(content)
    return stage


def _put(staged: Path, target: Path) -> None:
    """Makes `target` what was staged for it. If nothing was, it is to be absent."""
    if staged.exists():
        target.parent.mkdir(exist_ok=True)
        staged.replace(target)
    else:
        target.unlink(missing_ok=True)
