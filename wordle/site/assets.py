"""The files that the page loads, each named by its content."""

from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from wordle.site.runtime.compiled import Compiled
from wordle.site.runtime.licences import notice
from wordle.site.site_words import SiteWords


class Asset(NamedTuple):
    """One file that the page downloads, or that the one-file page carries inside it."""

    name: str
    suffix: str  # one that GitHub Pages compresses: not .zip
    label: str  # what a failure message calls it
    content: bytes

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
        size = len(self.content)
        return {"path": self.path, "size": size, "sha256": self.digest, "label": self.label}


def site_assets(compiled: Compiled, words: SiteWords) -> list[Asset]:
    licences = notice("Word lists", words.notice).encode() + compiled["licences.txt"]
    bundles = sorted(name.removesuffix(".bin") for name in compiled if name.endswith(".bin"))
    return [
        Asset("wasm", ".wasm", "Python (WebAssembly)", compiled["python.wasm"]),
        Asset("runtime", ".js", "PyScript and Pyodide", compiled["runtime.js"]),
        *(Asset(name, ".bin", "the Python code", compiled[f"{name}.bin"]) for name in bundles),
        Asset("editor", ".js", "the editor", compiled["editor.js"]),
        Asset("runner", ".js", "the checker’s worker", compiled["runner.js"]),
        Asset("licences", ".txt", "the licences", licences),
        Asset("daily", ".json", "the daily words", words.schedule.dump().encode()),
        *(
            Asset(f"words-{length}", ".txt", f"the {length}-letter words", text.encode())
            for length, text in words.lists.items()
        ),
    ]
