"""Which site this page is. It stands apart from site.py, which brings the word lists and saves."""

from pyscript import window

from wordle.app.edition import Edition
from wordle.web.dom import release

edition = Edition(**release["edition"])


def public_address() -> str:
    return edition.public_address(window.location.href)
