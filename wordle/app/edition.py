"""What sets one built site apart from another."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle.message import Message

DEFAULT_TITLE = "Wordle"
_LOOPBACK = re.compile(r"https?://((.+\.)?localhost|127[\d.]+|0\.0\.0\.0|\[::1\])(:\d+)?/")


class Edition(NamedTuple):
    """The build writes this into the page."""

    id: str  # It keeps the saves apart from those of other sites on the origin.
    title: str
    url: str  # The public address, if the build was told one.
    lengths: list[int]  # The lengths of the words that it can set.
    length: int  # The usual length.
    any_guess: Sequence[int] = ()  # The lengths that have no list to check guesses against.
    symbols: str = ""  # The characters in its words that are not letters.
    retired_lengths: Sequence[int] = ()  # The lengths that only past days' words still have.
    language: str = "en"  # The code of the language whose letter rules its words follow.
    added_language: str = ""  # The same code, if the site offers it besides its own language.
    hints: bool = True

    @property
    def signature(self) -> Message | str:
        """What shared text calls the site. A bare "Wordle" would be taken for another game."""
        return Message("Wordle in Python") if self.title == DEFAULT_TITLE else self.title

    def in_language(self, code: str, lengths: list[int]) -> Edition:
        """The same site with a shipped language's words, which have those lengths."""
        if code == self.language:
            return self
        other = Edition(self.id, self.title, self.url, lengths, 5, language=code)
        return other._replace(added_language=code, hints=self.hints)

    def has_list(self, length: int) -> bool:
        return length in self.lengths or length in self.retired_lengths

    def public_address(self, location: str) -> str:
        """Where others can reach the site, if anywhere: never a local path."""
        page = re.split(r"[?#]", location)[0]
        hosted = page.startswith(("http://", "https://")) and not _LOOPBACK.match(page)
        return page.removesuffix("index.html") if hosted else self.url
