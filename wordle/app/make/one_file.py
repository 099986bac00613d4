"""Chooses what goes into the one file that plays a teacher's list with no network."""

from collections.abc import Collection
from typing import Any


def file_contents(
    release: dict[str, Any], start: str, words: str, spoken: str, *, helps: bool
) -> dict[str, object]:
    """The parts of the page's release that differ in the file.

    It opens at `start`, has the language `words` and speaks the language `spoken`.
    """
    on_demand = {about["part"] for about in release["assets"].values()}
    left_out = on_demand | (set() if helps else {"solve"})
    languages = {words, spoken, release["home"]}
    assets = {
        name: about | {"xz": 0}
        for name, about in release["assets"].items()
        if _is_needed(name, about, {words, release["home"]}, {spoken, release["home"]})
    }
    return {
        "packed": True,
        "start": start,
        "assets": assets,
        "views": {name: own for name, own in release["views"].items() if name not in left_out},
        "languages": {
            code: about | {"translated": code in (spoken, release["home"])}
            for code, about in release["languages"].items()
            if code in languages
        },
    }


def _is_needed(
    name: str, about: dict[str, Any], words: Collection[str], spoken: Collection[str]
) -> bool:
    if not about["language"]:
        return not about["part"]
    is_words = about["part"] == "words"
    return about["language"] in (words if is_words else spoken) or (
        name.endswith("-letters") and about["language"] in spoken
    )
