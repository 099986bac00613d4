"""Compresses the large assets as xz."""

import lzma
from functools import lru_cache

from wordle.site.runtime.kept import kept

# The page's decoder knows only CRC-32, and sets aside memory for the whole dictionary.
_PRESET, _LARGEST_DICTIONARY = 9 | lzma.PRESET_EXTREME, 2**24


@lru_cache(8)
def as_xz(content: bytes) -> bytes:
    dictionary = min(max(len(content), 4096), _LARGEST_DICTIONARY)
    method = {"id": lzma.FILTER_LZMA2, "preset": _PRESET, "dict_size": dictionary, "pb": 0}

    def compress() -> dict[str, bytes]:
        return {"xz": lzma.compress(content, check=lzma.CHECK_CRC32, filters=[method])}

    return kept(repr(method).encode() + content, compress)["xz"]
