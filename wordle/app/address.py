"""The page's address, which holds each view's state."""

from collections.abc import Sequence
from typing import NamedTuple

type Pairs = Sequence[tuple[str, str]]


class Address(NamedTuple):
    """`#compare?answer=allow` is `Address("compare", [("answer", "allow")])`.

    Private pairs survive a reload and Back, but are no part of the link. They take the place of
    public pairs that have the same name.
    """

    view: str
    public: Pairs = ()
    private: Pairs = ()

    def all(self, name: str) -> list[str]:
        private = [value for key, value in self.private if key == name]
        return private or [value for key, value in self.public if key == name]

    def get(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def has(self, name: str) -> bool:
        return bool(self.all(name))
