"""Decides which site a build belongs to, and what its days are.

Unless its maker asks for it, a rebuild changes no past day and gives the site no new id, which
would cut players off from their saves. Where the maker's wish is unclear, the build stops to ask.
"""

from collections.abc import Sequence
from datetime import date
from glob import escape
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from wordle.app.edition import DEFAULT_TITLE
from wordle.errors import BuildError
from wordle.message import Message
from wordle.rule.language import Word
from wordle.site import schedule_file as files
from wordle.site.schedule_file import SUFFIX, BuiltSite, StoredSchedule, newness
from wordle.words.dates import spelled
from wordle.words.schedule import DELAY, Schedule


class Request(NamedTuple):
    """What the maker of a site asked for, and when."""

    out: Path
    today: date  # In UTC.
    title: str = DEFAULT_TITLE
    url: str = ""
    schedule: Path | None = None  # The schedule's file, if it is not the usual one.
    same_site: bool = False  # A list with no schedule continues the site in `out`.
    replace: bool = False  # Another site may take the place of the one in `out`.
    start: date | None = None  # The day on which the list takes over, if it is not to wait.


class Plan(NamedTuple):
    schedule: Schedule
    to_write: StoredSchedule | None  # None if the file is right as it is.
    notes: list[Message]


def check_shipped(request: Request, language: str = "en") -> None:
    """A site of shipped words may not take the place of another site by accident."""
    built = files.built_language(request.out)
    if built not in (None, language) and not request.replace:
        raise BuildError(
            Message(
                "{out} holds the site in another language. Give --language {code} to rebuild it, "
                "--replace to put this one in its place, or another --out.",
                out=request.out,
                code=built,
            )
        )
    if files.built_site(request.out) and not request.replace:
        raise BuildError(
            Message(
                "{out} holds a site with its own words. Give its --answers to rebuild it, "
                "--replace to put this one in its place, or another --out.",
                out=request.out,
            )
        )


def plan(request: Request, source: Path, answers: Sequence[Word]) -> Plan:
    """The schedule for the `answers` that were read from `source`."""
    path = request.schedule or files.schedule_path(source)
    stored, built = files.stored_schedule(path), files.built_site(request.out)
    if stored and not request.schedule:
        _check_owner(stored, source, answers, built)
    known = stored.schedule if stored else _without_a_file(request, answers, built)
    known = _newest_copy(known, request, path, built)
    schedule = _following(known, answers, request, path)
    notes = [] if stored else [_origin(known)]
    if stored and stored.schedule == schedule and stored.list_name in ("", source.name):
        return Plan(schedule, None, _change(known, schedule, request))
    notes.append(Message("Wrote {path}. Keep it: it holds the site's id and its days.", path=path))
    to_write = StoredSchedule(path, schedule, source.name)
    return Plan(schedule, to_write, notes + _change(known, schedule, request))


def _shares_most_words(schedule: Schedule, answers: Sequence[Word]) -> bool:
    words = set(map(answers[0].language.key, schedule.eras[-1].words))
    return len(words.intersection(word.key for word in answers)) > len(words) / 2


def _check_owner(
    stored: StoredSchedule, source: Path, answers: Sequence[Word], built: BuiltSite | None
) -> None:
    """A file that does not name its list could belong to words.txt as well as to words.csv."""
    if stored.list_name or (built and built.schedule.site == stored.schedule.site):
        return
    namesakes = source.parent.glob(f"{escape(source.stem)}.*")
    others = [path for path in namesakes if path.stem == source.stem and not path.samefile(source)]
    if others and not _shares_most_words(stored.schedule, answers):
        raise BuildError(
            Message(
                "{path} may belong to {other}. Give --schedule {path} to continue that site, "
                "or --schedule {own} to start a separate one.",
                path=stored.path,
                other=others[0],
                own=f"{source}{SUFFIX}",
            )
        )


def _without_a_file(request: Request, answers: Sequence[Word], built: BuiltSite | None) -> Schedule:
    """The schedule for a list that has none: the built site's if it fits, or a new one."""
    if not built or request.replace:
        name = " ".join([request.title, request.url, *sorted(word.key for word in answers)])
        return Schedule(sha256(name.encode()).hexdigest()[:12])
    is_named = request.title != DEFAULT_TITLE
    alike = built.title == request.title and (
        is_named or _shares_most_words(built.schedule, answers)
    )
    if alike or request.same_site:
        return built.schedule
    raise BuildError(
        Message(
            "{out} holds a site, and this list has no schedule yet. Give --same-site to keep its "
            "past days and its players' games, --replace to start a new site, or another --out.",
            out=request.out,
        )
    )


def _newest_copy(own: Schedule, request: Request, path: Path, built: BuiltSite | None) -> Schedule:
    """Another list may have carried the site on since this one's file was written."""
    if built and built.schedule.site == own.site and own.eras:
        _check_agreement(own, built.schedule, request, path)
        return max(own, built.schedule, key=newness)
    if built and not request.replace:
        raise BuildError(
            Message(
                "{out} holds another site than that of {path}. "
                "Give --replace to put this one in its place, or another --out.",
                out=request.out,
                path=path,
            )
        )
    beside = [stored.schedule for stored in files.readable_schedules(path.parent, f"*{SUFFIX}")]
    return max([own, *(other for other in beside if other.site == own.site)], key=newness)


def _check_agreement(own: Schedule, built: Schedule, request: Request, path: Path) -> None:
    begun = request.today + DELAY
    differ = own.eras_before(begun) != built.eras_before(begun)
    if differ and newness(own) == newness(built) and not request.replace:
        raise BuildError(
            Message(
                "{path} and the site in {out} disagree about days that have begun. To keep the "
                "site's days, delete that file and give --same-site. To use the file's, "
                "give --replace.",
                out=request.out,
                path=path,
            )
        )


def _following(known: Schedule, answers: Sequence[Word], request: Request, path: Path) -> Schedule:
    # A word that the schedule spells another way, as with a curly apostrophe, is no change.
    key = answers[0].language.key
    last = known.eras[-1].words if known.eras else ()
    respelled = {key(text): text for text in set(last).difference(answers)}
    texts = [respelled.get(word.key, str(word)) for word in answers]
    if known.eras and request.start:
        return known.from_day(request.start, texts)
    if known.eras and known.eras[-1].start > request.today + DELAY:
        raise BuildError(
            Message(
                "{path} has a list that begins on {start}, but this computer says that today is "
                "{today}. One of the clocks was wrong. If this one is right, give --today.",
                path=path,
                start=spelled(known.eras[-1].start),
                today=spelled(request.today),
            )
        )
    return known.with_answers(texts, request.today)


def _origin(known: Schedule) -> Message:
    if known.eras:
        return Message("This list has no schedule yet, so it continues the site built before.")
    return Message("This list has no schedule yet, so it starts a new site.")


def _change(known: Schedule, schedule: Schedule, request: Request) -> list[Message]:
    start = schedule.eras[-1].start
    if request.start and known.eras and schedule != known:
        day = spelled(request.start)
        return [Message("The daily word follows this list from {day}.", day=day)]
    waits = Message(
        "The daily word follows the changed list from {day}. To start it now, give --today.",
        day=spelled(start),
    )
    return [waits] if start > request.today and not request.start else []
