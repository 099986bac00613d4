"""The sentences that the page shows without Python: those in its markup and in its scripts.

The markup is always in English. static/js/language/wording.js translates it from a table that is
made here, out of the same catalogue as Python's messages.
"""

import re
from collections.abc import Iterable
from html.parser import HTMLParser
from pathlib import Path

from wordle.message import PLAIN_ENGLISH, Message, Wording
from wordle.site import SOURCES

_ATTRIBUTES = ("aria-label", "placeholder", "data-too-old")
_WITHOUT_END_TAGS = ("input", "meta", "link", "hr", "br", "img", "path", "rect", "circle")
_SAID_IN_A_SCRIPT = re.compile(r'\bsay\(\s*"([^"\\]+)"')


class PageTexts:
    """Remembers the messages that the build writes into the page, to translate them too."""

    def __init__(self) -> None:
        self._written: list[Message] = []
        self._in_sources = [text for path in source_files() for text in sentences_in(path)]

    def say(self, message: Message) -> str:
        self._written.append(message)
        return PLAIN_ENGLISH.say(message)

    def table(self, wording: Wording) -> dict[str, str]:
        written = {PLAIN_ENGLISH.say(message): wording.say(message) for message in self._written}
        return translations(self._in_sources, wording) | written


def translations(sentences: Iterable[str], wording: Wording) -> dict[str, str]:
    return {sentence: wording.catalogue.gettext(sentence) for sentence in sentences}


def source_files() -> list[Path]:
    static = SOURCES / "static"
    return [SOURCES / "index.html", *sorted([*static.glob("views/*.html"), *static.rglob("*.js")])]


def sentences_in(path: Path) -> list[str]:
    text = path.read_text("utf-8")
    if path.suffix == ".js":
        return _SAID_IN_A_SCRIPT.findall(text)
    reader = _MarkupReader()
    reader.feed(text)
    # A lone letter or a sign needs no translation.
    return [sentence for sentence in reader.sentences if re.search(r"[^\W\d]{2}", sentence)]


class _MarkupReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sentences: list[str] = []
        self._is_skipped = [False]  # For each element that is open.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        is_code = tag in ("head", "script", "style", "noscript")
        skipped = self._is_skipped[-1] or is_code or named.get("translate") == "no"
        if not skipped:
            self.sentences += [named.get(name) or "" for name in _ATTRIBUTES]
        if tag not in _WITHOUT_END_TAGS:
            self._is_skipped.append(skipped)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHOUT_END_TAGS:
            self._is_skipped.pop()

    def handle_data(self, data: str) -> None:
        if not self._is_skipped[-1]:
            self.sentences.append(data.strip())
