"""The files that the page loads, each named by its content."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import NamedTuple

from wordle.message import PLAIN_ENGLISH, Message
from wordle.site.runtime.compiled import Compiled
from wordle.site.runtime.licences import notice
from wordle.site.site_words import SiteWords
from wordle.site.views import ON_DEMAND
from wordle.words.shipped import pack_with_words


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
        return f"assets/{self.name}-{sha256(self.content).hexdigest()[:12]}{self.suffix}"

    @property
    def digest(self) -> str:
        """The SHA-256 in base64, by which the page and its worker notice damage."""
        return b64encode(sha256(self.content).digest()).decode()

    @property
    def listing(self) -> dict[str, object]:
        """What the page is told about it."""
        about = {
            "label": PLAIN_ENGLISH.say(self.label),
            "language": self.language,
            "part": self.part,
        }
        return {"path": self.path, "size": len(self.content), "sha256": self.digest, **about}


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
