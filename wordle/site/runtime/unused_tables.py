"""Runs inside Pyodide at build time: finds the tables of the East Asian legacy encodings.

Python's WebAssembly holds tables for GBK, Big5, Shift JIS and the like. They compress badly, and
the page reads only UTF-8.
"""

import ctypes
import struct
from collections.abc import Iterator
from importlib import import_module

_REGIONS = ("cn", "hk", "jp", "kr", "tw")
_OTHER_LAYOUT = "__map_jisx0213_pair"
# These mirror `dbcs_map` and `dbcs_index` in CPython's Modules/cjkcodecs/cjkcodecs.h.
_MAP = struct.Struct("III")  # The addresses of a name, an index to encode and one to decode.
_ROW = struct.Struct("IBBxx")  # The address of some two-byte codes, and their first and last key.
_ROWS = 256


def unused_tables() -> list[bytes]:
    """Each table as the WebAssembly stores it, which is without any zeros at its ends."""
    return [_table(index).strip(b"\0") for index in _indexes()]


def _indexes() -> Iterator[int]:
    address_in = ctypes.pythonapi.PyCapsule_GetPointer
    address_in.argtypes = [ctypes.py_object, ctypes.c_char_p]
    for region in _REGIONS:
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and name != _OTHER_LAYOUT:
                address = address_in(capsule, b"multibytecodec.map")
                _, *indexes = _MAP.unpack(ctypes.string_at(address, _MAP.size))
                yield from filter(None, indexes)


def _table(index: int) -> bytes:
    rows = _ROW.iter_unpack(ctypes.string_at(index, _ROWS * _ROW.size))
    return b"".join(
        ctypes.string_at(start, 2 * (last - first + 1)) for start, first, last in rows if start
    )
