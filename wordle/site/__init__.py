"""Builds the site and the one-file app. None of this is sent to a browser."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries the page's sources inside the package; a checkout has them beside it.
SOURCES = PACKAGE / "site/page" if (PACKAGE / "site/page").is_dir() else PACKAGE.parent
