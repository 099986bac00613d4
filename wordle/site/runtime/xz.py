"""Compresses the large assets as xz. It takes seconds, so the results are kept with the runtime."""

import lzma
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256

from wordle.site.runtime.install import cache_folder

# The page's decoder knows only CRC-32, and sets aside memory for the whole dictionary.
_PRESET, _LARGEST_DICTIONARY = 9 | lzma.PRESET_EXTREME, 2**24


@lru_cache(8)
def as_xz(content: bytes) -> bytes:
    kept = cache_folder() / "xz" / sha256(content).hexdigest()
    with suppress(OSError, lzma.LZMAError):
        if lzma.decompress(packed := kept.read_bytes()) == content:
            return packed
    dictionary = min(max(len(content), 4096), _LARGEST_DICTIONARY)
    method = {"id": lzma.FILTER_LZMA2, "preset": _PRESET, "dict_size": dictionary, "pb": 0}
    packed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=[method])
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(packed)
    return packed
