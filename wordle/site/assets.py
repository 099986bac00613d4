"""The files that the page loads, each named by its content."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from wordle.message import PLAIN_ENGLISH, Message
from wordle.site.runtime.compiled import Compiled
from wordle.site.runtime.licences import notice
from wordle.site.runtime.xz import as_xz
from wordle.site.site_words import SiteWords
from wordle.site.views import ON_DEMAND
from wordle.words.shipped import pack_with_words

# These are all that a first visit waits for.
_SENT_AS_XZ = ("wasm", "runtime", "start")
# The snapshot has imported these too. The first screen leads to both, and an import after a
# snapshot is slow, since the browser has yet to compile that part of Python.
_IN_SNAPSHOT = ("play", "embedding")


class Asset(NamedTuple):
    """One file that the page downloads, or that the one-file page carries inside it."""

    name: str
    suffix: str  # one that GitHub Pages compresses: not .zip
    label: Message  # what a failure message calls it
    content: bytes
    language: str = ""
    # "words" or "interface" of that language, or else a view. Such an asset joins the offline
    # copy only once that part has been used.
    part: str = ""

    @property
    def path(self) -> str:
        suffix = ".xz.bin" if self.is_xz else self.suffix
        return f"assets/{self.name}-{_hashed(self.content).hex()[:12]}{suffix}"

    @property
    def is_xz(self) -> bool:
        return self.name in _SENT_AS_XZ

    @property
    def sent(self) -> bytes:
        """The file that the host has."""
        return as_xz(self.content) if self.is_xz else self.content

    @property
    def key(self) -> str:
        """Where the page stores it. static/js/offline/cache.js has the same query."""
        return f"{self.path}?decoded" if self.is_xz else self.path

    @property
    def digest(self) -> str:
        """The SHA-256 in base64, by which the page and its worker notice damage."""
        return b64encode(_hashed(self.content)).decode()

    @property
    def listing(self) -> dict[str, object]:
        """What the page is told about it."""
        about = {
            "label": PLAIN_ENGLISH.say(self.label),
            "language": self.language,
            "part": self.part,
        }
        sizes = {"size": len(self.content), "xz": len(self.sent) if self.is_xz else 0}
        return {"path": self.path, "key": self.key, "sha256": self.digest, **sizes, **about}


@lru_cache(256)
def _hashed(content: bytes) -> bytes:
    return sha256(content).digest()


def snapshot_listing(assets: Iterable[Asset]) -> dict[str, object]:
    """Where the page stores Python's memory, which holds only for the assets that it came from."""
    parts = "".join(asset.digest for asset in assets if asset.is_xz or asset.name in _IN_SNAPSHOT)
    key = f"assets/snapshot-{_hashed(parts.encode()).hex()[:12]}?decoded"
    return {"key": key, "bundles": _IN_SNAPSHOT}


def code_assets(compiled: Compiled) -> list[Asset]:
    bundles = sorted(name.removesuffix(".bin") for name in compiled if name.endswith(".bin"))
    assets = [
        Asset("wasm", ".wasm", Message("Python (WebAssembly)"), compiled["python.wasm"]),
        Asset("runtime", ".js", Message("PyScript and Pyodide"), compiled["runtime.js"]),
        *(Asset(n, ".bin", Message("the Python code"), compiled[f"{n}.bin"]) for n in bundles),
        Asset("editor", ".js", Message("the editor"), compiled["editor.js"]),
        Asset("runner", ".js", Message("the checker’s worker"), compiled["runner.js"]),
        Asset("maker", ".js", Message("Make’s tools"), compiled["maker.js"]),
    ]
    return [asset._replace(part=ON_DEMAND.get(asset.name, "")) for asset in assets]


def licences_asset(compiled: Compiled, word_lists: Iterable[SiteWords]) -> Asset:
    # Check takes English words to every site, so their notice always goes too.
    notices = dict.fromkeys(
        [pack_with_words("en").notice(), *(words.notice for words in word_lists)]
    )
    text = "".join(notice("Word lists", each) for each in notices)
    return Asset(
        "licences", ".txt", Message("the licences"), text.encode() + compiled["licences.txt"]
    )


def word_assets(words: SiteWords, prefix: str = "") -> Iterator[Asset]:
    files = [("daily", ".json", Message("the daily words"), words.schedule.dump())]
    for length, text in words.lists.items():
        label = Message("the {length}-letter words", length=length)
        files.append((f"words-{length}", ".txt", label, text))
    if words.meanings:
        files.append(("meanings", ".txt", Message("the meanings"), words.meanings))
    for name, suffix, label, text in files:
        yield Asset(prefix + name, suffix, label, text.encode(), words.edition.language, "words")
