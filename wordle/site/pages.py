"""Fills the slots of index.html, for the hosted page and for the one-file app."""

import gzip
import json
from base64 import b64encode
from collections.abc import Container, Sequence

from wordle.app.edition import DEFAULT_TITLE, Edition
from wordle.message import Message
from wordle.rule.languages import language_named
from wordle.site import SOURCES, languages
from wordle.site.assets import Asset, snapshot_listing
from wordle.site.metadata import head, icon_address
from wordle.site.runtime.compiled import Compiled
from wordle.site.runtime.kept import kept
from wordle.site.site_words import SiteWords
from wordle.site.slots import filled
from wordle.site.view_markup import Say, view_slots
from wordle.site.views import USUAL_WORDS, VIEWS, ViewEntry
from wordle.text.key_markup import keys
from wordle.text.markup import escaped
from wordle.text.pictures import PAINTS
from wordle.text.rows import MEANINGS

# static/js/make/maker.js fills these in as well.
_RELEASE, _ASSETS = "<!--release-->", "<!--assets-->"
_FIRST_PATHS = "<!--first paths-->"
_GZIP_LEVEL = 6
# The first screen needs only these. The other views' styles follow its markup, so it shows sooner.
_FIRST_STYLES = ("base", "controls", "tiles", "header", VIEWS[0].name, "status")


def shell(
    compiled: Compiled, words: SiteWords, names: Container[str], say: Say, *, packed: bool
) -> str:
    """A page without its release and packed assets. `names` are the assets that it will have."""
    edition = words.edition
    scripts = [
        f'<script type="application/json" id="release">{_RELEASE}</script>',
        f"<script>{compiled['boot.js'].decode()}</script>",
        f"<script>{compiled['too-old.js'].decode()}</script>",
        _ASSETS,
    ]
    parts = view_slots(edition, say) | languages.language_slots(edition, names)
    parts["keys"] = keys(words.keyboard, language_named(edition.language), say)
    download = f'<a href="wordle.html" download>{say(Message("Download as one file"))}</a>'
    title = escaped(edition.title)
    about = f'data-id="{escaped(edition.id)}" data-paths="{_FIRST_PATHS}"'
    head_start = "" if packed else f"<script {about}>{compiled['head-start.js'].decode()}</script>"
    slots = {
        "head": f"{head(edition, packed=packed)}<style>{_first_styles(compiled)}</style>",
        "after_first_screen": f"{head_start}<style>{_later_styles(compiled)}</style>",
        "download": "" if packed else download,
        "title": title if edition.title == DEFAULT_TITLE else f"<bdi>{title}</bdi>",
        "templates": filled(_templates(), parts),
        "scripts": "\n".join(scripts),
    }
    source = (SOURCES / "index.html").read_text("utf-8")
    return filled(source.replace('lang="en"', f'lang="{edition.language}"', 1), parts | slots)


def page(shell: str, assets: Sequence[Asset], words: SiteWords, *, packed: bool) -> bytes:
    first_paths = " ".join(asset.path for asset in assets if asset.is_xz)
    before, between = shell.replace(_FIRST_PATHS, first_paths).split(_RELEASE)
    packing = "\n".join(map(_packed, assets)) if packed else ""
    return (before + _release(assets, words, packed) + between.replace(_ASSETS, packing)).encode()


def _release(assets: Sequence[Asset], words: SiteWords, packed: bool) -> str:
    listed, edition = {asset.name: asset.listing for asset in assets}, words.edition
    views = [view for view in VIEWS if words.has_solve or view.name != "solve"]
    about = {
        "packed": packed,
        "assets": listed,
        "views": {view.name: _opening_assets(view, edition, listed) for view in views},
        "snapshot": snapshot_listing(assets),
        "edition": edition._asdict(),
        "home": edition.language,
        "language": language_named(edition.language).data | {"keyboard": words.keyboard},
        "languages": languages.listing(edition, listed),
        # Those who come for someone's own words come to play them.
        "start": "" if words.is_shipped else "#play",
    }
    return json.dumps(about, separators=(",", ":")).replace("<", "\\u003c")


def _opening_assets(view: ViewEntry, edition: Edition, built: Container[str]) -> list[str]:
    """What a view opens with, so that it downloads beside the runtime."""
    data = [f"words-{edition.length}" if name == USUAL_WORDS else name for name in view.assets]
    return [name for name in (view.name, *data) if name in built]


def _first_styles(compiled: Compiled) -> str:
    paints = "".join(
        f"--{meaning}:{background};--on-{meaning}:{ink};"
        for meaning, (background, ink) in zip(MEANINGS, PAINTS, strict=True)
    )
    sheets = "".join(compiled[f"{name}.css"].decode() for name in _FIRST_STYLES)
    return f':root{{{paints}--logo:url("{icon_address()}")}}{sheets}'


def _later_styles(compiled: Compiled) -> str:
    sheets = sorted(name for name in compiled if name.endswith(".css"))
    later = (name for name in sheets if name.removesuffix(".css") not in _FIRST_STYLES)
    return "".join(compiled[name].decode() for name in later)


def _templates() -> str:
    return "".join(
        f'<template data-template="{path.stem}">{path.read_text("utf-8")}</template>'
        for path in sorted((SOURCES / "static/views").glob("*.html"))
    )


def _packed(asset: Asset) -> str:
    """Gzip is larger than xz but quicker to decode, which this page does each time it opens."""

    def compress() -> dict[str, bytes]:
        return {"gzip": gzip.compress(asset.content, _GZIP_LEVEL, mtime=0)}

    # Only the three large assets take long enough to be worth keeping between builds.
    inputs = f"gzip {_GZIP_LEVEL}".encode() + asset.content
    packed = kept(inputs, compress) if asset.is_xz else compress()
    text = b64encode(packed["gzip"]).decode()
    return f'<script type="text/plain" data-asset="{asset.name}">{text}</script>'
