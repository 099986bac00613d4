"""The high-contrast palette, whose colours have other names."""

from pyscript import document

from wordle.rule.scoring import COLOURS


def high_contrast() -> bool:
    return bool(document.documentElement.getAttribute("data-contrast"))


def colour_names() -> list[str]:
    return in_palette(" ".join(COLOURS)).split()


def in_palette(sentence: str) -> str:
    """Users' own words are safe from this, since sentences quote them in capitals."""
    if not high_contrast():
        return sentence
    return sentence.replace("yellow", "blue").replace("green", "orange")
