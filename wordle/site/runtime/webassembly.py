"""Runs inside Pyodide at build time, and writes the page's own copy of Python's WebAssembly.

Zeros go over what no page uses. They keep every address as it was, and cost next to nothing
once compressed.
"""

from pathlib import Path

from wordle.site.runtime.relays import add_relays
from wordle.site.runtime.unused_code import blank_unused_code, strays
from wordle.site.runtime.unused_tables import unused_tables
from wordle.site.runtime.wasm_format import Module


def write_webassembly(imported_functions: int) -> list[tuple[str, bool]]:
    """Returns each thing that this relies on, and whether it is true."""
    wasm = stock = Path("python.wasm").read_bytes()
    for table in (tables := unused_tables()):
        wasm = wasm.replace(table, bytes(len(table)))
    module = Module(wasm, imported_functions)
    stray = ", ".join(strays(module)[:3])
    blank_unused_code(module)
    unknown = ", ".join(add_relays(module))
    Path("out/python.wasm").write_bytes(bytes(module))
    return [
        (f"only unused libraries lie between their exports ({stray})", not stray),
        ("the WebAssembly holds each unused table once", set(map(stock.count, tables)) == {1}),
        (f"relays.py knows every instruction ({unknown})", not unknown),
    ]
