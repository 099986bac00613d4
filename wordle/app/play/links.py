"""Links to games. They need no game, so `wordle link` starts without one."""

from wordle.app.address import Address


def challenge_address(token: str) -> Address:
    return Address("play", [("puzzle", token)])


def link_to(address: Address, site: str = "", language: str = "") -> str:
    """A link to a game. No game's address has a character that needs escaping."""
    pairs = [*address.public, *([("lang", language)] if language else [])]
    return f"{site}#{address.view}?" + "&".join(f"{name}={value}" for name, value in pairs)
