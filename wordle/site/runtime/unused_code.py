"""Blanks the code of the C libraries that Python's WebAssembly holds and the page never calls.

The linker keeps each library's functions together, so its first and last export mark it out.
"""

import re

from wordle.site.runtime.wasm_format import END, Module

# What each run of libraries exports. xz, SQLite and Zstandard are linked side by side.
_UNUSED_RUNS = ("lzma_|sqlite3_|ZSTD|ZDICT_|FSE_|HUF_|HIST_|ERR_|COVER_|POOL_|div(suf|bwt)", "BZ2_")
# The optimiser merges equal functions, so a small one may also serve a library that is in use.
_LARGEST_SHARED = 64


def blank_unused_code(module: Module) -> None:
    """A body of zeros is valid: it has no variables, and traps."""
    for index in _unused(module):
        module.bodies[index] = bytes(len(module.bodies[index]) - 1) + END


def strays(module: Module) -> list[str]:
    """The exports that lie among the unused libraries, and belong to none of them."""
    names = filter(None, map(module.names.get, sorted(_unused(module))))
    return [name for name in names if not re.match("|".join(_UNUSED_RUNS), name)]


def _unused(module: Module) -> set[int]:
    large = {index for index, body in module.bodies.items() if len(body) > _LARGEST_SHARED}
    unused: set[int] = set()
    for pattern in _UNUSED_RUNS:
        exported = [index for index in large if re.match(pattern, module.names.get(index, ""))]
        unused |= large.intersection(range(min(exported), max(exported) + 1))
    return unused
