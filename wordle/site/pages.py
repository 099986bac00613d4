"""Fills the slots of index.html, for the hosted page and for the one-file app."""

import gzip
import json
from base64 import b64encode
from collections.abc import Container, Sequence
from html import escape

from wordle.rule.languages import language_named
from wordle.site import SOURCES
from wordle.site.assets import Asset
from wordle.site.metadata import head
from wordle.site.play_markup import empty_rows, keys, length_options
from wordle.site.runtime.compiled import Compiled
from wordle.site.site_words import SiteWords
from wordle.site.slots import filled
from wordle.site.views import USUAL_WORDS, VIEWS, ViewEntry
from wordle.text.pictures import PAINTS
from wordle.text.rows import MEANINGS
from wordle.words.edition import Edition

_DOWNLOAD = '<a href="wordle.html" download>Download as one file</a>'
_SHARED_STYLES = ("base.css", "controls.css", "tiles.css")


def page(assets: Sequence[Asset], compiled: Compiled, words: SiteWords, *, packed: bool) -> bytes:
    edition = words.edition
    release = _release(assets, edition, packed)
    scripts = [
        f'<script type="application/json" id="release">{release}</script>',
        f"<script>{compiled['boot.js'].decode()}</script>",
        f"<script>{compiled['too-old.js'].decode()}</script>",
        *(map(_packed, assets) if packed else ()),
    ]
    play = {
        "rows": empty_rows(edition.length),
        "keys": keys(words.keyboard, language_named(edition.language)),
        "lengths": length_options(edition),
    }
    slots = {
        "head": f"{head(edition, packed=packed)}<style>{_styles(compiled)}</style>",
        "download": "" if packed else _DOWNLOAD,
        "title": "Wordle" if edition.title == "Wordle" else f"<bdi>{escape(edition.title)}</bdi>",
        "tabs": _tabs(),
        "templates": filled(_templates(), play),
        "scripts": "\n".join(scripts),
    }
    return filled((SOURCES / "index.html").read_text("utf-8"), slots).encode()


def _release(assets: Sequence[Asset], edition: Edition, packed: bool) -> str:
    listed = {asset.name: asset.listing for asset in assets}
    views = {view.name: _opening_assets(view, edition, listed) for view in VIEWS}
    about = {"edition": edition._asdict(), "language": language_named(edition.language).data}
    return _script_json({"packed": packed, "assets": listed, "views": views, **about})


def _opening_assets(view: ViewEntry, edition: Edition, built: Container[str]) -> list[str]:
    """What a view opens with, so that it downloads beside the runtime."""
    data = [f"words-{edition.length}" if name == USUAL_WORDS else name for name in view.assets]
    return [name for name in (view.name, *data) if name in built]


def _tabs() -> str:
    return "".join(f'<a href="#{view.name}">{escape(str(view.tab))}</a>' for view in VIEWS)


def _script_json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def _styles(compiled: Compiled) -> str:
    paints = "".join(
        f"--{meaning}:{background};--on-{meaning}:{ink};"
        for meaning, (background, ink) in zip(MEANINGS, PAINTS, strict=True)
    )
    own = sorted(name for name in compiled if name.endswith(".css") and name not in _SHARED_STYLES)
    return f":root{{{paints}}}" + "".join(compiled[n].decode() for n in (*_SHARED_STYLES, *own))


def _templates() -> str:
    return "".join(
        f'<template data-template="{path.stem}">{path.read_text("utf-8")}</template>'
        for path in sorted((SOURCES / "static/views").glob("*.html"))
    )


def _packed(asset: Asset) -> str:
    text = b64encode(gzip.compress(asset.content, 6, mtime=0)).decode()
    return f'<script type="text/plain" data-asset="{asset.name}">{text}</script>'
