"""Which files in an output folder are the build's own, and so may be replaced or deleted."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from wordle.site.metadata import MANIFEST

RECORD = ".wordle-build.json"

_ASSET = re.compile(r"assets/[\w-]+-([0-9a-f]{12})\.\w+")
_PAGE_MARK = b' data-state="loading"'


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def record_of(files: Mapping[str, bytes], earlier: Mapping[str, str]) -> bytes:
    """Each file's digest. While files are being replaced, either of two digests is ours."""
    now = {name: digest(content) for name, content in files.items()}
    names = sorted({*now, *earlier})
    both = {name: " ".join(filter(None, [now.get(name), earlier.get(name)])) for name in names}
    return json.dumps(both, indent=1).encode()


def own_files(folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """The digest of each file that a build wrote and nobody has changed. `files` are the next."""
    recorded = _recorded(folder)
    assets = [f"assets/{path.name}" for path in folder.glob("assets/*")]
    names = {*recorded, *files, *filter(_ASSET.fullmatch, assets)}
    found = {name: (folder / name).read_bytes() for name in names if _is_inside(folder, name)}
    digests = {name: digest(content) for name, content in found.items()}
    ours = {name for name in found if digests[name] in recorded.get(name, "").split()}
    strays = {name for name in found if _is_named_for(name, digests[name])} - recorded.keys()
    in_the_way = {name: found[name] for name in (found.keys() & files.keys()) - ours}
    # An asset is named by its content, so nothing else has a use for its name.
    ours |= set(filter(_ASSET.fullmatch, in_the_way))
    if _was_interrupted(folder, strays, in_the_way, files):
        ours |= strays | {name for name in in_the_way if not _is_foreign(name, found[name])}
    return {name: digests[name] for name in ours}


def _was_interrupted(
    folder: Path, strays: set[str], found: Mapping[str, bytes], files: Mapping[str, bytes]
) -> bool:
    """Whether version 1.0 left the folder half written. `strays` are assets in no record.

    It checked that no name was someone else's, wrote its assets, then its other files with the
    manifest last, and then its record.
    """
    cut_short = any(_is_cut_short(content, files[name]) for name, content in found.items())
    if (folder / RECORD).exists():
        return cut_short or bool(strays)
    return bool(strays) and (cut_short or not found.get(MANIFEST, b"").endswith(b"}"))


def _recorded(folder: Path) -> dict[str, str]:
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
    except FileNotFoundError, NotADirectoryError, ValueError, TypeError:
        return {}
    return {str(name): str(digests) for name, digests in record.items()}


def _is_inside(folder: Path, name: str) -> bool:
    return (folder / name).is_file() and (folder / name).resolve().is_relative_to(folder.resolve())


def _is_named_for(name: str, content_digest: str) -> bool:
    return bool((asset := _ASSET.fullmatch(name)) and content_digest.startswith(asset[1]))


def _is_cut_short(content: bytes, whole: bytes) -> bool:
    is_half_a_page = _PAGE_MARK in content[:1000] and b"</html>" not in content
    return is_half_a_page or (len(content) < len(whole) and whole.startswith(content))


def _is_foreign(name: str, content: bytes) -> bool:
    """Someone may have put a home page of their own there since."""
    return name == "index.html" and bool(content) and _PAGE_MARK not in content[:1000]
