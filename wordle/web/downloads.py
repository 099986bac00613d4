"""Hands the reader a file."""

from pyscript import window
from pyscript.ffi import to_js

from wordle.web.dom import element


def text_blob(text: str, media_type: str) -> object:
    return window.Blob.new(to_js([text]), type=media_type)


def download(name: str, blob: object) -> None:
    url = window.URL.createObjectURL(blob)
    element("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, url), 60_000)
