"""What a site has of each language: letter rules always, and perhaps words and a translation."""

import json
from collections.abc import Container, Iterable, Iterator

from wordle.app.edition import Edition
from wordle.message import Message
from wordle.rule.language import ENGLISH
from wordle.rule.languages import codes, language_named
from wordle.site.assets import Asset, word_assets
from wordle.site.page_texts import PageTexts
from wordle.site.site_words import SiteWords, shipped_words
from wordle.site.view_markup import Say, length_options, options
from wordle.text.key_markup import keys
from wordle.translations import compiled_catalogue, wording_in
from wordle.words.shipped import pack_codes

# Translators: name your own language here, as in "Cambiar a español".
_OFFER = Message("Switch to English")


def added_packs(words: SiteWords) -> dict[str, SiteWords]:
    """A site of someone's own words offers no others."""
    others = [code for code in pack_codes() if code != words.edition.language]
    return {code: shipped_words(language=code) for code in others if words.is_shipped}


def letters_assets(words: SiteWords, packs: dict[str, SiteWords], say: Say) -> Iterator[Asset]:
    """For each language, what static/js/language/loading.js puts into the page."""
    for code in codes():
        language, lengths = (
            language_named(code),
            packs[code].edition.lengths if code in packs else [],
        )
        edition = words.edition.in_language(code, lengths)
        about = {
            "language": language.data,
            "edition": edition._asdict(),
            "keys": keys(language.keyboard, language, say),
            "lengths": length_options(edition, say),
        }
        label = Message("the letter rules")
        yield Asset(f"{code}-letters", ".json", label, json.dumps(about).encode(), code, "words")
    for code, pack in packs.items():
        yield from word_assets(pack, prefix=f"{code}-")


def interface_assets(texts: PageTexts, spoken: Iterable[str]) -> Iterator[Asset]:
    label = Message("the translation")
    texts.say(label)
    for code in spoken:
        table = json.dumps(texts.table(wording_in(code)), ensure_ascii=False).encode()
        yield Asset(f"{code}-texts", ".json", label, table, code, "interface")
        yield Asset(f"{code}-catalogue", ".bin", label, compiled_catalogue(code), code, "interface")


def listing(edition: Edition, assets: Container[str]) -> dict[str, dict[str, object]]:
    """What the page is told about each language, given the names of the assets that it has."""
    return {
        code: {
            "translated": code == ENGLISH.code or f"{code}-texts" in assets,
            "hasWords": code == edition.language or f"{code}-daily" in assets,
            "offer": wording_in(code).say(_OFFER),
        }
        for code in codes()
    }


def language_slots(edition: Edition, assets: Container[str]) -> dict[str, str]:
    names = sorted((code, language_named(code).name) for code in codes())
    about = listing(edition, assets)
    spoken = [(code, name) for code, name in names if about[code]["translated"]]
    buttons = (
        f'<button type="button" class="link" lang="{code}" data-language="{code}">{name}</button>'
        for code, name in spoken
    )
    return {
        "language_options": options(names, selected=edition.language),
        "interface_options": options(spoken),
        "language_buttons": "".join(buttons) if len(spoken) > 1 else "",
    }
