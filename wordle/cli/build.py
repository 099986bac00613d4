"""`wordle build`: writes the site, with the English words or someone's own."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path

from wordle.app.edition import DEFAULT_TITLE
from wordle.cli.language import add_language_option, given_language
from wordle.cli.lists import ListFile, add_list_options, given_lists
from wordle.cli.url import site_address
from wordle.errors import BuildError
from wordle.message import Message, one_of
from wordle.site.builder import site_files
from wordle.site.continuity import Request, check_shipped, plan
from wordle.site.output import write_site
from wordle.site.own_words import own_words
from wordle.site.schedule_file import write_schedule
from wordle.site.site_words import SiteWords, shipped_words

MAX_TITLE = 80
_FOR_OWN_WORDS = ("guesses", "column", "schedule", "today", "same_site")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR")
    add("--url", default="", metavar="ADDRESS", help="where it will be hosted")
    add("--title", default="", metavar="TEXT")
    add_language_option(parser)
    add("--no-hints", action="store_true", help="players get no hints")
    add("--no-solve", action="store_true", help="leave the Solve view out")
    add_list_options(parser)
    add("--schedule", type=Path, metavar="FILE", help="where the site's id and days are kept")
    add("--today", nargs="?", const="local", metavar="DATE", help="a changed list starts today")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--same-site", action="store_true", help="this list continues the site in --out")
    either("--replace", action="store_true", help="another site may replace the one in --out")


def run(options: Namespace) -> None:
    request = _request(options)
    language = given_language(options)
    answers, guesses = given_lists(options, language)

    def files(words: SiteWords) -> dict[str, bytes]:
        return site_files(words.with_help(hints=not options.no_hints, solve=not options.no_solve))

    if answers:
        _build_own(request, answers, guesses, files)
    else:
        check_shipped(request, language.code)
        write_site(request.out, files(shipped_words(request.title, request.url, language.code)))
    page = request.out / "wordle.html"
    sizes = {"out": request.out, "page": page, "size": page.stat().st_size / 1e6}
    print(Message("Built the site in {out}, and {page} ({size:.1f} MB).", **sizes))


def _build_own(
    request: Request,
    answers: ListFile,
    guesses: ListFile | None,
    files: Callable[[SiteWords], dict[str, bytes]],
) -> None:
    for words in filter(None, [answers, guesses]):
        words.report()
    schedule, to_write, notes = plan(request, Path(answers.path), answers.found.words)
    further = guesses.found.words if guesses else []
    own = own_words(answers.found.words, further, schedule, request.title, request.url)
    write_site(
        request.out, files(own), then=partial(write_schedule, to_write) if to_write else None
    )
    if guesses and own.edition.any_guess:
        lengths = one_of(own.edition.any_guess)
        notes.append(Message("No guesses have {n} letters, so any such is accepted.", n=lengths))
    sys.stderr.writelines(f"{note}\n" for note in notes)


def _request(options: Namespace) -> Request:
    for name in _FOR_OWN_WORDS:
        if getattr(options, name) and options.answers is None:
            option = name.replace("_", "-")
            raise BuildError(Message("--{option} goes with --answers.", option=option))
    if options.answers == "-":
        raise BuildError(
            Message("--answers must be a file, since the site's schedule is kept beside it.")
        )
    now = datetime.now(UTC)
    return Request(
        options.out,
        now.date(),
        _title(options.title),
        site_address(options.url),
        options.schedule,
        options.same_site,
        options.replace,
        _start(options.today, now) if options.today else None,
    )


def _title(text: str) -> str:
    title = " ".join(text.replace("\ufeff", "").split()) or DEFAULT_TITLE
    if len(title) > MAX_TITLE:
        raise BuildError(
            Message("The title is too long: the limit is {limit} characters.", limit=MAX_TITLE)
        )
    # Python hands over bytes that are not UTF-8 as surrogates.
    if any("\ud800" <= character <= "\udfff" for character in title):
        raise BuildError(Message("The title is not UTF-8 text. Save it as UTF-8."))
    return title


def _start(text: str, now: datetime) -> date:
    """This computer's date, or a given one that is today somewhere on Earth."""
    days = [date.fromordinal(now.toordinal() + shift) for shift in (-1, 0, 1)]
    if text == "local":
        return now.astimezone().date()
    if text not in map(str, days):
        raise BuildError(Message("--today takes no date, or else {days}.", days=one_of(days)))
    return date.fromisoformat(text)
