"""The whole build."""

from wordle.site.assets import site_assets
from wordle.site.compiled import compiled_files
from wordle.site.pages import page
from wordle.site.runtime import installed_runtime
from wordle.site.wordset import WordSet, english_words


def site_files(words: WordSet | None = None) -> dict[str, bytes]:
    words = words or english_words()
    runtime = installed_runtime()
    compiled = compiled_files(runtime)
    assets = site_assets(runtime, compiled, words)
    return {
        **{asset.path: asset.content for asset in assets},
        "index.html": page(assets, compiled, words, packed=False),
        "wordle.html": page(assets, compiled, words, packed=True),
        ".nojekyll": b"",
    }
