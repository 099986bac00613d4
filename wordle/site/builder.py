"""The whole build."""

from wordle.site import SOURCES, metadata
from wordle.site.assets import site_assets
from wordle.site.example_post import example_post
from wordle.site.pages import page
from wordle.site.runtime.compiled import Compiled, compiled_files
from wordle.site.wordset import WordSet, english_words


def site_files(words: WordSet | None = None, compiled: Compiled | None = None) -> dict[str, bytes]:
    words, compiled = words or english_words(), compiled or compiled_files()
    assets = site_assets(compiled, words)
    by_path = {asset.path: asset.content for asset in assets}
    index = page(assets, compiled, words, packed=False)
    return {
        **by_path,
        **{name: (SOURCES / "static/pictures" / name).read_bytes() for name in metadata.PICTURES},
        "index.html": index,
        "wordle.html": page(assets, compiled, words, packed=True),
        "embed.js": compiled["embed.js"],
        "example-post.html": example_post(words.edition.url),
        "service-worker.js": metadata.service_worker(compiled["service-worker.js"], index, by_path),
        metadata.MANIFEST: metadata.manifest(words.edition),
        ".nojekyll": b"",
    }
