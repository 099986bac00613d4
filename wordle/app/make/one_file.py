"""Chooses what goes into the one file that plays a teacher's list with no network."""

from typing import Any


def file_contents(
    release: dict[str, Any], start: str, words: str, spoken: str, *, helps: bool
) -> dict[str, object]:
    """The parts of the page's release that differ in the file.

    It opens at `start`, has the words of the language `words`, and speaks the language `spoken`.
    It also has its site's own language, but none of the views that load on demand.
    """
    assets, home = release["assets"], release["home"]
    has = {"words": {words, home}, "interface": {spoken, home}}
    kept = {
        name: about
        for name, about in assets.items()
        if not about["part"] or about["language"] in has.get(about["part"], ())
    }
    views = {
        name: own
        for name, own in release["views"].items()
        if (name in kept or name not in assets) and (helps or name != "solve")
    }
    languages = {
        code: about
        | {
            "translated": about["translated"] and code in has["interface"],
            "hasWords": about["hasWords"] and code in has["words"],
        }
        for code, about in release["languages"].items()
        if code in (words, spoken, home)
    }
    contents = {"assets": kept, "views": views, "languages": languages}
    return contents | {"packed": True, "start": start, "spoken": spoken}
