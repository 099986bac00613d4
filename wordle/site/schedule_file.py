"""The files that hold a site's id and days: one beside its word list, and one in the built site."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle.errors import FileError, WordError
from wordle.message import Joined, Message
from wordle.rule.language import ENGLISH
from wordle.site.metadata import MANIFEST
from wordle.words.lexicon import MAX_LETTERS
from wordle.words.schedule import Schedule
from wordle.words.shipped import pack_codes, pack_with_words

SUFFIX = ".schedule.json"


class StoredSchedule(NamedTuple):
    """A schedule file."""

    path: Path
    schedule: Schedule
    list_name: str  # The file that it was written for. Version 1.0 did not record that.


class BuiltSite(NamedTuple):
    """A site of someone's own words that is already in the output folder."""

    schedule: Schedule
    title: str


def schedule_path(answers: Path) -> Path:
    """`words.schedule.json`, or `words.csv.schedule.json` if another list has the short name."""
    short, long = answers.with_name(answers.stem + SUFFIX), answers.with_name(answers.name + SUFFIX)
    if long.exists():
        return long
    stored = stored_schedule(short)
    owner = answers.with_name(stored.list_name) if stored and stored.list_name else answers
    return long if owner.exists() and not owner.samefile(answers) else short


def stored_schedule(path: Path) -> StoredSchedule | None:
    if not path.exists():
        return None
    # Bytes that are not UTF-8 become surrogates, which no word may hold.
    text = path.read_text("utf-8-sig", "surrogateescape")
    try:
        schedule = _checked(Schedule.parse(text))
    except FileError as error:
        way_out = Message(
            "Restore it or mend it: it holds the site's id and its past days. If you delete it, "
            "the build takes them from the site in --out, or with none there starts a new site."
        )
        problem = Joined([error.message, way_out])
        raise FileError(Message("{file}: {problem}", file=path, problem=problem)) from None
    return StoredSchedule(path, schedule, Path(str(json.loads(text).get("list", ""))).name)


def readable_schedules(folder: Path, pattern: str) -> list[StoredSchedule]:
    found = []
    for path in sorted(folder.glob(pattern)):
        with suppress(FileError, OSError):
            found.append(stored_schedule(path))
    return list(filter(None, found))


def newness(schedule: Schedule) -> tuple[int, int]:
    """Sort key for copies of one schedule. Version 1.0 had no revisions, but only added eras."""
    return schedule.revision, len(schedule.eras)


def built_site(folder: Path) -> BuiltSite | None:
    """The site of someone's own words that the folder holds, if any."""
    shipped = _shipped_sites()
    own = [schedule for schedule in _built_schedules(folder) if schedule.site not in shipped]
    return BuiltSite(max(own, key=newness), _built_title(folder)) if own else None


def built_language(folder: Path) -> str | None:
    """The language of the site of shipped words that the folder holds, if any."""
    return next((_shipped_sites().get(built.site) for built in _built_schedules(folder)), None)


@cache
def _shipped_sites() -> dict[str, str]:
    return {pack_with_words(code).schedule().site: code for code in pack_codes()}


def _built_schedules(folder: Path) -> list[Schedule]:
    """The folder may hold several schedules. The one that counts is the one that the page loads."""
    found = readable_schedules(folder, "assets/daily-*.json")
    page = (folder / "index.html").read_bytes() if (folder / "index.html").is_file() else b""
    loaded = [stored for stored in found if stored.path.name.encode() in page] or found
    return [stored.schedule for stored in loaded]


def write_schedule(stored: StoredSchedule) -> None:
    """It is written aside first, so that an interruption cannot leave half a schedule."""
    draft = stored.path.with_name(f"{stored.path.name}.new")
    try:
        draft.write_bytes(stored.schedule.dump(list=stored.list_name).encode())
        draft.replace(stored.path)
    finally:
        draft.unlink(missing_ok=True)


def _built_title(folder: Path) -> str:
    try:
        return str(json.loads((folder / MANIFEST).read_bytes())["name"])
    except OSError, ValueError, KeyError, TypeError:
        return ""


def _checked(schedule: Schedule) -> Schedule:
    """Any signs are allowed, since a word that was once misread still owns its days."""
    for era in schedule.eras:
        for word in era.words:
            if not _is_playable(word):
                raise FileError(Message("“{entry}” cannot be a daily word.", entry=str(word)[:30]))
    return schedule


def _is_playable(word: str) -> bool:
    try:
        return len(ENGLISH.tiles(word)) <= MAX_LETTERS and len(word) > 1
    except WordError:
        return False
