"""Blanks the code of the C libraries that Python's WebAssembly holds and the page never calls.

The linker keeps each library's functions together, so its first and last export mark it out.
"""

import re
from collections.abc import Iterator
from io import SEEK_CUR, BytesIO

# What each run of libraries exports. xz, SQLite and Zstandard are linked side by side.
_UNUSED_RUNS = ("lzma_|sqlite3_|ZSTD|ZDICT_|FSE_|HUF_|HIST_|ERR_|COVER_|POOL_|div(suf|bwt)", "BZ2_")
# The optimiser merges equal functions, so a small one may also serve a library that is in use.
_LARGEST_SHARED = 64
# These are from the WebAssembly specification's binary format.
_HEADER_SIZE, _EXPORT_SECTION, _CODE_SECTION, _FUNCTION_EXPORT = 8, 7, 10, 0


class Functions:
    """Where each large function's body lies in a module, and the names of the exported ones."""

    def __init__(self, wasm: bytes, imported: int) -> None:
        """Functions are numbered from the `imported` ones on, which have no bodies."""
        reader = BytesIO(wasm)
        reader.seek(_HEADER_SIZE)
        sections = {kind[0]: _skip_sized(reader) for kind in iter(lambda: reader.read(1), b"")}
        reader.seek(sections[_CODE_SECTION].start)
        bodies = enumerate([_skip_sized(reader) for _ in range(_number(reader))], imported)
        self.bodies = {index: body for index, body in bodies if len(body) > _LARGEST_SHARED}
        reader.seek(sections[_EXPORT_SECTION].start)
        self.names = {index: name for index, name in _exports(reader) if index in self.bodies}

    def unused(self) -> Iterator[int]:
        for pattern in _UNUSED_RUNS:
            exported = [index for index, name in self.names.items() if re.match(pattern, name)]
            yield from self.bodies.keys() & range(min(exported), max(exported) + 1)

    def strays(self) -> list[str]:
        """The exports that lie among the unused libraries, and belong to none of them."""
        names = filter(None, map(self.names.get, sorted(self.unused())))
        return [name for name in names if not re.match("|".join(_UNUSED_RUNS), name)]


def without_unused_code(wasm: bytes, functions: Functions) -> bytes:
    """A body of zeros is valid: it has no variables, and traps. Its last byte must stay `end`."""
    blanked = bytearray(wasm)
    for index in functions.unused():
        body = functions.bodies[index]
        blanked[body.start : body.stop - 1] = bytes(len(body) - 1)
    return bytes(blanked)


def _exports(reader: BytesIO) -> Iterator[tuple[int, str]]:
    for _ in range(_number(reader)):
        name, [kind], index = reader.read(_number(reader)), reader.read(1), _number(reader)
        if kind == _FUNCTION_EXPORT:
            yield index, name.decode()


def _skip_sized(reader: BytesIO) -> range:
    """Passes over a size and that many bytes, and returns where those bytes lie."""
    size = _number(reader)
    return range(reader.tell(), reader.seek(size, SEEK_CUR))


def _number(reader: BytesIO) -> int:
    """Each byte holds seven bits, lowest first. Its eighth says that another byte follows."""
    [byte] = reader.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _number(reader)
