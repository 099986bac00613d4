"""The files that the page loads, each named by its content."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from wordle.site import SOURCES
from wordle.site.compiled import BUNDLES
from wordle.site.wordset import WordSet


class Asset(NamedTuple):
    name: str
    suffix: str  # one that GitHub Pages compresses: not .zip
    label: str  # what a failure message calls it
    content: bytes

    @property
    def path(self) -> str:
        return f"assets/{self.name}-{sha256(self.content).hexdigest()[:12]}{self.suffix}"


def site_assets(runtime: Path, compiled: Mapping[str, bytes], words: WordSet) -> list[Asset]:
    wasm = (runtime / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    return [
        Asset("wasm", ".wasm", "Python (WebAssembly)", wasm),
        Asset("runtime", ".js", "PyScript", compiled["runtime.js"]),
        Asset("emscripten", ".js", "Pyodide", compiled["emscripten.js"]),
        *(Asset(name, ".bin", "the Python code", compiled[f"{name}.bin"]) for name in BUNDLES),
        Asset("licences", ".txt", "the licences", _licences(runtime, words).encode()),
        Asset("daily", ".json", "the daily words", words.schedule.dump().encode()),
        *(
            Asset(f"words-{length}", ".txt", f"the {length}-letter words", text.encode())
            for length, text in words.lists.items()
        ),
    ]


def _licences(runtime: Path, words: WordSet) -> str:
    notices = {"Word lists": words.notice} if words.notice else {}
    notices["wordle"] = (SOURCES / "LICENSE").read_text("utf-8")
    for path in sorted((SOURCES / "static/licences").iterdir()):
        notices[path.stem] = path.read_text("utf-8")
    # PyScript's bundle holds its dependencies, so theirs are listed too.
    for folder, about in json.loads((runtime / "package-lock.json").read_bytes())[
        "packages"
    ].items():
        if folder and not about.get("dev") and "esbuild" not in folder and "@types" not in folder:
            title = f"{folder.rpartition('node_modules/')[2]} {about['version']}"
            texts = sorted(p for p in (runtime / folder).iterdir() if p.stem.upper() == "LICENSE")
            notices[title] = texts[0].read_text("utf-8") if texts else about["license"]
    return "\n\n".join(f"===== {title} =====\n\n{text.strip()}" for title, text in notices.items())
