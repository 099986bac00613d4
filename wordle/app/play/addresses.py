"""The addresses of Play's games."""

from datetime import date

from wordle.app.address import Address

TODAY = Address("play")


def day_address(day: date) -> Address:
    return Address("play", [("day", day.isoformat())])


def challenge_address(token: str) -> Address:
    return Address("play", [("puzzle", token)])


def link_to(address: Address, site: str = "") -> str:
    """A link to a day or a challenge. Neither has a character that needs escaping."""
    [(name, value)] = address.public
    return f"{site}#{address.view}?{name}={value}"
