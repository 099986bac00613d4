"""Puts a whole site together, in memory."""

import json

from wordle.message import Message
from wordle.site import SOURCES, metadata
from wordle.site.assets import site_assets
from wordle.site.example_post import example_post
from wordle.site.pages import page
from wordle.site.runtime.compiled import Compiled, compiled_files
from wordle.site.site_words import SiteWords, english_words
from wordle.site.views import VIEWS


def site_files(
    words: SiteWords | None = None, compiled: Compiled | None = None
) -> dict[str, bytes]:
    """The content of each of the site's files, by its path."""
    words, compiled = words or english_words(), compiled or compiled_files()
    assets = site_assets(compiled, words)
    index = page(assets, compiled, words, packed=False)
    release = metadata.release_id(index)
    return {
        **{asset.path: asset.content for asset in assets},
        **{name: (SOURCES / "static/pictures" / name).read_bytes() for name in metadata.PICTURES},
        "index.html": metadata.stamped(index, release),
        "wordle.html": metadata.stamped(page(assets, compiled, words, packed=True), release),
        "embed.js": _embed_script(compiled["embed.js"]),
        "example-post.html": example_post(words.edition.url),
        "service-worker.js": metadata.service_worker(
            compiled["service-worker.js"], release, assets
        ),
        metadata.MANIFEST: metadata.manifest(words.edition),
        ".nojekyll": b"",
    }


def _embed_script(script: bytes) -> bytes:
    """It is told each view's name and invitation, inside a block so that no global is left."""
    invitations = json.dumps([[view.name, str(view.invitation)] for view in VIEWS])
    steps = json.dumps(str(Message("Step by step")))
    given = f"const INVITATIONS = {invitations}, STEPS_INVITATION = {steps};"
    return f"{{{given}\n".encode() + script + b"}\n"
