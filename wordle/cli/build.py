"""`wordle build`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordle.site.builder import site_files
from wordle.site.output import write_site


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR")


def run(options: Namespace) -> None:
    files = site_files()
    write_site(options.out, files)
    size = len(files["wordle.html"]) / 1e6
    print(f"Built the site in {options.out}, and {options.out / 'wordle.html'} ({size:.1f} MB).")
