"""The high-contrast palette, whose colours have other names."""

from pyscript import document

from wordle.rule.names import COLOURS


def high_contrast() -> bool:
    return bool(document.documentElement.getAttribute("data-contrast"))


def colour_names() -> list[str]:
    return in_palette(" ".join(map(str, COLOURS))).split()


def in_palette(sentence: object) -> str:
    """Users' own words are safe from this, since sentences quote them in capitals."""
    if not high_contrast():
        return str(sentence)
    return str(sentence).replace("yellow", "blue").replace("green", "orange")
