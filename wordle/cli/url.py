"""The --url option that `build` and `link` share."""

import re
lazy from urllib.parse import quote, urlsplit

from wordle.errors import BuildError
from wordle.message import Message


def site_address(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    if not text:
        return ""
    try:
        scheme, host, path, _, _ = urlsplit(text.strip())
    except ValueError:
        scheme = host = path = ""
    if scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host):
        raise BuildError(
            Message("--url must be a web address, such as https://USER.github.io/REPO/.")
        )
    folder = quote(path.removesuffix("index.html").rstrip("/"), safe="/%")
    if folder.endswith(".html"):
        raise BuildError(
            Message("--url must be the address of the site's folder, not of a page in it.")
        )
    return f"{scheme}://{host}{folder}/"
