"""The whole build."""

from wordle.site.assets import site_assets
from wordle.site.compiled import compiled_files
from wordle.site.pages import page
from wordle.site.runtime import installed_runtime


def site_files() -> dict[str, bytes]:
    runtime = installed_runtime()
    compiled = compiled_files(runtime)
    assets = site_assets(runtime, compiled)
    return {
        **{asset.path: asset.content for asset in assets},
        "index.html": page(assets, compiled, packed=False),
        "wordle.html": page(assets, compiled, packed=True),
        ".nojekyll": b"",
    }
