"""`wordle build`."""

import re
import sys
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote, urlsplit

from wordle.cli.lists import add_list_options, given_list, report
from wordle.errors import BuildError
from wordle.phrases import listed
from wordle.site.builder import site_files
from wordle.site.output import write_site
from wordle.site.own_words import own_words, schedule_path, updated_schedule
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
    words = _own_words(options, title, url) if options.answers else english_words(title, url)
    files = site_files(words)
    if options.answers:
        _keep_schedule(schedule_path(Path(options.answers)), words)
    write_site(options.out, files)
    size = len(files["wordle.html"]) / 1e6
    print(f"Built the site in {options.out}, and {options.out / 'wordle.html'} ({size:.1f} MB).")


def _own_words(options: Namespace, title: str, url: str) -> WordSet:
    answers = read_list(options.answers, options.header)
    guesses = given_list(options.guesses, options.header)
    for words in filter(None, [answers, guesses]):
        report(words)
    path, today = schedule_path(Path(options.answers)), datetime.now(UTC).date()
    schedule = updated_schedule(path, list(answers.lines), f"{title} {url}", today)
    found = own_words(
        list(answers.lines), list(guesses.lines if guesses else ()), schedule, title, url
    )
    if guesses and found.edition.any_guess:
        lengths = listed(found.edition.any_guess, "or")
        print(f"No guesses have {lengths} letters, so any such is accepted.", file=sys.stderr)
    return found


def _keep_schedule(path: Path, words: WordSet) -> None:
    text = words.schedule.dump().encode()
    if not path.exists() or path.read_bytes() != text:
        # Written aside first, so that an interruption cannot leave half a schedule.
        (draft := path.with_name(f"{path.name}.new")).write_bytes(text)
        draft.replace(path)
        print(f"Wrote {path}. Keep it: it holds the site's id and its days.", file=sys.stderr)


def site_address(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    if not text:
        return ""
    try:
        scheme, host, path, _, _ = urlsplit(text.strip())
    except ValueError:
        scheme = host = path = ""
    if scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host):
        raise BuildError("--url must be a web address, such as https://USER.github.io/REPO/.")
    folder = quote(path.removesuffix("index.html").rstrip("/"), safe="/%")
    return f"{scheme}://{host}{folder}/"
