"""The high-contrast palette, whose colours have other names."""

from pyscript import document


def high_contrast() -> bool:
    return bool(document.documentElement.getAttribute("data-contrast"))


def in_palette(sentence: str) -> str:
    """Users' own words are safe from this, since sentences quote them in capitals."""
    if not high_contrast():
        return sentence
    return sentence.replace("yellow", "blue").replace("green", "orange")
