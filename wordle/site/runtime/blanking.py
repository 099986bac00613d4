"""Runs inside Pyodide at build time: puts zeros over what no page uses in Python's WebAssembly.

Zeros keep every address as it was, and cost next to nothing once compressed.
"""

from pathlib import Path

from wordle.site.runtime.unused_code import Functions, without_unused_code
from wordle.site.runtime.unused_tables import unused_tables


def write_blanked(imported_functions: int) -> list[tuple[str, bool]]:
    """Returns each thing that this relies on, and whether it is true."""
    stock = Path("python.wasm").read_bytes()
    functions, tables = Functions(stock, imported_functions), unused_tables()
    wasm = without_unused_code(stock, functions)
    for table in tables:
        wasm = wasm.replace(table, bytes(len(table)))
    Path("out/python.wasm").write_bytes(wasm)
    strays = ", ".join(functions.strays()[:3])
    return [
        (f"only unused libraries lie between their exports ({strays})", not strays),
        ("the WebAssembly holds each unused table once", set(map(stock.count, tables)) == {1}),
    ]
