"""The names that sentences about tiles share: colours and small numbers."""

from wordle.message import Message

GREY, YELLOW, GREEN = COLOURS = Message("grey"), Message("yellow"), Message("green")
YELLOWS, GREENS = Message("yellows"), Message("greens")

# What a `Wording` calls them when the page uses the high-contrast palette.
HIGH_CONTRAST_NAMES = {
    YELLOW: Message("blue"),
    GREEN: Message("orange"),
    YELLOWS: Message("blues"),
    GREENS: Message("oranges"),
}

_NUMBERS = {
    2: Message("two"),
    3: Message("three"),
    4: Message("four"),
    5: Message("five"),
    6: Message("six"),
    7: Message("seven"),
    8: Message("eight"),
    9: Message("nine"),
}


def spelled_out(number: int) -> Message | int:
    return _NUMBERS.get(number, number)
