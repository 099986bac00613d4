"""Puts a whole site together, in memory."""

import json

from wordle.message import Message
from wordle.site import SOURCES, languages, metadata
from wordle.site.assets import Asset, code_assets, licences_asset, word_assets
from wordle.site.example_post import example_post
from wordle.site.page_texts import PageTexts, sentences_in, translations
from wordle.site.pages import page, shell
from wordle.site.runtime.compiled import Compiled, compiled_files
from wordle.site.site_words import SiteWords, shipped_words
from wordle.site.views import VIEWS
from wordle.translations import translated_codes, wording_in


def site_files(
    words: SiteWords | None = None, compiled: Compiled | None = None
) -> dict[str, bytes]:
    """The content of each of the site's files, by its path."""
    words, compiled = words or shipped_words(), compiled or compiled_files()
    assets, index = _assets_and_page(words, compiled, packed=False)
    _, one_file = _assets_and_page(words, compiled, packed=True)
    release = metadata.release_id(index)
    return {
        **{asset.path: asset.sent for asset in assets},
        **{name: (SOURCES / "static/pictures" / name).read_bytes() for name in metadata.PICTURES},
        "index.html": metadata.stamped(index, release),
        "wordle.html": metadata.stamped(one_file, release),
        "embed.js": _embed_script(compiled["embed.js"]),
        "example-post.html": example_post(words.edition.url),
        "service-worker.js": metadata.service_worker(
            compiled["service-worker.js"], release, assets
        ),
        metadata.MANIFEST: metadata.manifest(words.edition),
        ".nojekyll": b"",
    }


def _assets_and_page(
    words: SiteWords, compiled: Compiled, *, packed: bool
) -> tuple[list[Asset], bytes]:
    """The one-file page has every language's letter rules, but only its own words and interface."""
    texts, home = PageTexts(), words.edition.language
    packs = {} if packed else languages.added_packs(words)
    spoken = [code for code in translated_codes() if code == home or not packed]
    assets = [
        *code_assets(compiled),
        licences_asset(compiled, [words, *packs.values()]),
        *word_assets(words),
        *languages.letters_assets(words, packs, texts.say),
    ]
    names = {asset.name for asset in assets} | {f"{code}-texts" for code in spoken}
    own, for_a_file = (shell(compiled, words, names, texts.say, packed=p) for p in (packed, True))
    assets.append(Asset("shell", ".txt", Message("Make’s tools"), for_a_file.encode(), part="make"))
    for asset in assets:
        texts.say(asset.label)
    assets += languages.interface_assets(texts, spoken)
    return assets, page(own, assets, words, packed=packed)


def _embed_script(script: bytes) -> bytes:
    """It is told each view's name and invitation, inside a block so that no global is left."""
    invitations = {view.name: view.invitation.text for view in VIEWS}
    sentences = [*invitations.values(), *sentences_in(SOURCES / "static/js/embed/embed.js")]
    tables = {code: translations(sentences, wording_in(code)) for code in translated_codes()}
    given = map(json.dumps, ([*invitations.items()], tables))
    return (
        "{{const INVITATIONS = {}, TRANSLATIONS = {};\n".format(*given).encode() + script + b"}\n"
    )
