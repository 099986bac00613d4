"""`wordle build`."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import UTC, date, datetime
from pathlib import Path

from wordle.cli.lists import add_list_options, given_list, report
from wordle.cli.url import site_address
from wordle.errors import BuildError
from wordle.rule.phrases import listed
from wordle.site.builder import site_files
from wordle.site.output import write_site
from wordle.site.own_words import own_words
from wordle.site.schedule_file import (
    built_schedule,
    earlier_schedule,
    keep_schedule,
    new_schedule,
    schedule_path,
    stored_schedule,
)
from wordle.site.wordset import WordSet, english_words
from wordle.words.listfile import read_list

MAX_TITLE = 80


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR")
    parser.add_argument("--url", default="", metavar="ADDRESS", help="where it will be hosted")
    parser.add_argument("--title", default="", metavar="TEXT")
    add_list_options(parser)


def run(options: Namespace) -> None:
    title = " ".join(options.title.replace("\ufeff", "").split()) or "Wordle"
    if len(title) > MAX_TITLE:
        raise BuildError(f"The title is too long: the limit is {MAX_TITLE} characters.")
    if options.guesses and not options.answers:
        raise BuildError("--guesses goes with --answers.")
    if options.answers == "-":
        raise BuildError("--answers must be a file, since the site's schedule is kept beside it.")
    url = site_address(options.url)
    today, before = datetime.now(UTC).date(), built_schedule(options.out)
    words = _own_words(options, title, url, today) if options.answers else english_words(title, url)
    files = site_files(words)
    if options.answers:
        _say(keep_schedule(schedule_path(Path(options.answers)), words.schedule, today))
    write_site(options.out, files)
    if before and before.site != words.schedule.site:
        _say(f"{options.out} held a site with other words. Give its --answers to build it again.")
    size = len(files["wordle.html"]) / 1e6
    print(f"Built the site in {options.out}, and {options.out / 'wordle.html'} ({size:.1f} MB).")


def _own_words(options: Namespace, title: str, url: str, today: date) -> WordSet:
    answers = read_list(options.answers, options.header)
    guesses = given_list(options.guesses, options.header)
    for words in filter(None, [answers, guesses]):
        report(words)
    listed_answers, path = list(answers.lines), schedule_path(Path(options.answers))
    if not (schedule := stored_schedule(path)):
        earlier = earlier_schedule(options.out, listed_answers, title, url)
        outcome = f"continues the site in {options.out}" if earlier else "starts a new site"
        _say(f"This list has no schedule yet, so it {outcome}.")
        schedule = earlier or new_schedule(listed_answers, f"{title} {url}")
    schedule = schedule.with_answers(listed_answers, today)
    found = own_words(listed_answers, list(guesses.lines if guesses else ()), schedule, title, url)
    if guesses and found.edition.any_guess:
        lengths = listed(found.edition.any_guess, "or")
        _say(f"No guesses have {lengths} letters, so any such is accepted.")
    return found


def _say(text: str) -> None:
    if text:
        print(text, file=sys.stderr)
