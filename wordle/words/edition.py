"""What sets one built site apart from another."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_LOOPBACK = re.compile(r"https?://((.+\.)?localhost|127[\d.]+|0\.0\.0\.0|\[::1\])(:\d+)?/")


class Edition(NamedTuple):
    id: str  # keeps its saves apart from those of other sites on the origin
    title: str
    url: str  # its public address, if the build was told one
    lengths: list[int]  # of the words that it can set
    length: int  # the usual one
    any_guess: Sequence[int] = ()  # the lengths with no list to check guesses against
    symbols: str = ""  # the characters in its words that are not letters
    retired_lengths: Sequence[int] = ()  # those that only past days' words still have

    def has_list(self, length: int) -> bool:
        return length in self.lengths or length in self.retired_lengths

    def public_address(self, location: str) -> str:
        """Where others can reach the site, if anywhere: never a local path."""
        page = re.split(r"[?#]", location)[0]
        hosted = page.startswith(("http://", "https://")) and not _LOOPBACK.match(page)
        return page.removesuffix("index.html") if hosted else self.url
