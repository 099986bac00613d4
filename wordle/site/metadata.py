"""What browsers and link previews read about the site."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from urllib.parse import quote, urlsplit

from wordle.app.edition import Edition
from wordle.message import Message
from wordle.site import SOURCES
from wordle.site.assets import Asset
from wordle.translations import wording_in

PICTURES = ("icon-192.png", "icon-512.png", "preview.png")
MANIFEST = "manifest.webmanifest"

_DESCRIPTION = Message(
    "Compare two words and see why each tile has its colour. Play, solve and review."
)
_PAPER = {"light": "#faf8f3", "dark": "#16181d"}
# Marks where a page names its release. static/js/offline/identity.js reads it back.
_RELEASE_TAG = '<meta name="release" content="wordle-release-{id}">'


def _policy(url: str) -> str:
    """A policy that keeps other sites out. It allows eval, which PyScript needs."""
    # In a sandboxed frame, WebKit's 'self' may match nothing (its bug 316847), so name the host.
    scheme, host, *_ = urlsplit(url)
    named = f" {scheme}://{host}" if re.fullmatch(r"[a-zA-Z0-9.:-]+", host) else ""
    own = f"'self'{named} blob: data:"
    return (
        f"default-src {own}; script-src {own} 'unsafe-inline' 'unsafe-eval'; "
        "script-src-attr 'none'; style-src 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'none'"
    )


def icon_address() -> str:
    icon = (SOURCES / "static/pictures/icon.svg").read_text("utf-8")
    return f"data:image/svg+xml,{quote(icon.strip())}"


def head(edition: Edition, *, packed: bool) -> str:
    description = wording_in(edition.language).say(_DESCRIPTION)
    preview = {"type": "website", "title": edition.title, "description": description}
    policy = _policy("" if packed else edition.url)
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        _RELEASE_TAG,
        f"<title>{escape(edition.title)}</title>",
        f'<meta name="description" content="{escape(description)}">',
        f'<link rel="icon" href="{icon_address()}">',
        *(
            f'<meta name="theme-color" content="{colour}" media="(prefers-color-scheme: {scheme})">'
            for scheme, colour in _PAPER.items()
        ),
    ]
    if not packed:
        preview |= {"image": f"{edition.url}preview.png"} | (
            {"url": edition.url} if edition.url else {}
        )
        tags += [
            '<meta name="twitter:card" content="summary_large_image">',
            f'<link rel="manifest" href="{MANIFEST}">',
            '<link rel="apple-touch-icon" href="icon-192.png">',
        ]
    tags += [
        f'<meta property="og:{key}" content="{escape(text)}">' for key, text in preview.items()
    ]
    return "\n".join(tags)


def manifest(edition: Edition) -> bytes:
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
    about = {
        "name": edition.title,
        "description": wording_in(edition.language).say(_DESCRIPTION),
        "start_url": "./#play",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER["light"],
        "theme_color": _PAPER["light"],
        "icons": [icon | {"purpose": "any maskable"} for icon in icons],
    }
    return json.dumps(about).encode()


def release_id(page: bytes) -> str:
    """A page names each asset by its content, so this changes whenever any of them does."""
    return sha256(page).hexdigest()[:16]


def stamped(page: bytes, release: str) -> bytes:
    """The page with its release's id written in."""
    return page.replace(_RELEASE_TAG.encode(), _RELEASE_TAG.format(id=release).encode(), 1)


def service_worker(script: bytes, release: str, assets: Sequence[Asset]) -> bytes:
    """The worker's script. It changes with every release, which makes browsers install it again."""
    digests = {asset.key: asset.digest for asset in assets}
    on_demand = [asset.path for asset in assets if asset.part]
    about = {"id": release, "digests": digests, "onDemand": on_demand}
    return f"self.release = {json.dumps(about)};\n".encode() + script
