"""`wordle build`."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from urllib.parse import quote, urlsplit

from wordle.errors import BuildError
from wordle.site.builder import site_files
from wordle.site.output import write_site
from wordle.site.wordset import english_words


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR")
    parser.add_argument(
        "--url", default="", metavar="ADDRESS", help="where the site will be hosted"
    )


def run(options: Namespace) -> None:
    files = site_files(english_words(url=site_address(options.url)))
    write_site(options.out, files)
    size = len(files["wordle.html"]) / 1e6
    print(f"Built the site in {options.out}, and {options.out / 'wordle.html'} ({size:.1f} MB).")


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
