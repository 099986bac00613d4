"""Relays take over every call through a pointer, and change no result."""

import json
import subprocess

import pytest

from wordle.site.runtime.install import program
from wordle.site.runtime.relays import add_relays
from wordle.site.runtime.wasm_format import HEADER, Module, sized

CALL_INDIRECT = "11 00 00"
# Code that changes nothing, and holds the byte of `call_indirect` as something else.
LOOKALIKES = {
    "a constant": "41 11 1a",
    "a long constant": "42 91 11 1a",
    "a float": "44 11 00 00 11 00 00 11 00 1a",
    "a variable": "20 11 1a",
    "a table of branches": "02 40" * 18 + "41 00 0e 01 11 11" + "0b" * 18,
}
RUN = """const {run} = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(0))).exports;
console.log(JSON.stringify([run(7, 5, 0), run(7, 5, 1)]))"""


def calculator(first_steps):
    """Its `run(a, b, pointer)` adds if the pointer is 0, and subtracts if it is 1."""
    run = f"01 11 7f {first_steps} 20 00 20 01 20 02 {CALL_INDIRECT} 0b"
    bodies = ["00 20 00 20 01 6a 0b", "00 20 00 20 01 6b 0b", run]
    sections = {
        1: "02 60 02 7f 7f 01 7f 60 03 7f 7f 7f 01 7f",  # Signatures.
        3: "03 00 00 01",  # Each function's signature.
        4: "01 70 00 02",  # A table of two pointers.
        7: f"01 03 {b'run'.hex()} 00 02",  # Exports.
        9: "01 00 41 00 0b 02 00 01",  # What the table holds.
        10: "03" + "".join(sized(bytes.fromhex(body)).hex() for body in bodies),
    }
    parts = (bytes([kind]) + sized(bytes.fromhex(part)) for kind, part in sections.items())
    return Module(HEADER + b"".join(parts), 0)


@pytest.mark.parametrize("name", LOOKALIKES)
def test_only_real_calls_are_relayed(name):
    module = calculator(LOOKALIKES[name])
    before = module.bodies[2]
    assert add_relays(module) == []
    assert (
        module.bodies[2]
        == before.removesuffix(bytes.fromhex(f"{CALL_INDIRECT} 0b")) + b"\x10\3\x0b"
    )
    printed = subprocess.check_output([program("node"), "-e", RUN], input=bytes(module))
    assert json.loads(printed) == [12, 2]


def test_an_unknown_instruction_is_reported():
    assert add_relays(calculator("fd 11")) == ["0xfd"]
