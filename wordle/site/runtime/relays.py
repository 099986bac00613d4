"""Has a small function, a relay, make every call of a function pointer. Each signature has one.

Chromium optimises such a call for the few functions that it has reached so far. When it reaches
another, Chromium discards the caller's machine code and compiles it again. That would happen to
Python's huge main loop again and again, just as a visitor starts to type. A relay soon reaches
so many functions that Chromium assumes nothing about it.
"""

import re
from collections.abc import Callable
from functools import cache

from wordle.site.runtime.wasm_format import END, TYPE_SECTION, Module, Reader, number, sized

# These are from the WebAssembly specification.
_CALL, _CALL_INDIRECT, _BRANCH_TABLE, _LOCAL_GET = b"\x10", b"\x11", b"\x0e", b"\x20"
_POINTER_TYPE, _NO_VARIABLES = b"\x7f", b"\0"
_OTHER_INSTRUCTIONS = re.compile(
    rb"""(?:
      [\x00\x01\x05\x0b\x0f\x19-\x1b\x45-\xc4\xd1] | \xfc[\x00-\x07]  # These stand alone.
    | (?: [\x02-\x04\x06-\x09\x0c\x0d\x10\x18\x20-\x26\x3f-\x42\xd0\xd2] | \xfc[\x09\x0b\x0f-\x11] )
      [\x80-\xff]*+.                                                  # These take one number,
    | (?: [\x1c\x28-\x3e] | \xfc[\x08\x0a] ) (?: [\x80-\xff]*+. ){2}  # these take two,
    | \x43 .{4} | \x44 .{8}                                           # and these take a float.
    )++""",
    re.DOTALL | re.VERBOSE,
)


def add_relays(module: Module) -> list[str]:
    """Returns the codes of any instructions that it does not know."""
    types = Reader(module.sections[TYPE_SECTION])
    signatures = [(types.read(1), types.sized(), types.sized()) for _ in range(types.number())]

    @cache
    def relay(signature: int, table: int) -> int:
        """It takes the call's arguments, and then the pointer."""
        kind, parameters, results = signatures[signature]
        parameters += _POINTER_TYPE
        passing_on = b"".join(_LOCAL_GET + number(at) for at in range(len(parameters)))
        body = _NO_VARIABLES + passing_on + _CALL_INDIRECT + number(signature) + number(table) + END
        return module.add_function(kind + sized(parameters) + sized(results), body)

    unknown = set()
    for index, body in list(module.bodies.items()):
        module.bodies[index], stopped_at = _relayed(body, relay)
        unknown.add(stopped_at)
    return sorted(f"0x{code.hex()}" for code in unknown if code)


def _relayed(body: bytes, relay: Callable[[int, int], int]) -> tuple[bytes, bytes]:
    """The new body, and the unknown instruction at which the work stopped, if any."""
    reader, done, copied_to = Reader(body), bytearray(), 0
    for _ in range(2 * reader.number()):  # Each group of variables has a count and a type.
        reader.number()
    while (code := _next_code(body, reader)) in (_CALL_INDIRECT, _BRANCH_TABLE):
        if code == _CALL_INDIRECT:
            done += body[copied_to : reader.tell() - len(code)]
            done += _CALL + number(relay(reader.number(), reader.number()))
            copied_to = reader.tell()
        else:
            for _ in range(reader.number() + 1):  # The table's targets, and then its default.
                reader.number()
    return bytes(done) + body[copied_to:], code


def _next_code(body: bytes, reader: Reader) -> bytes:
    """Skips `_OTHER_INSTRUCTIONS`, and reads the code after them. It is empty at the body's end."""
    if others := _OTHER_INSTRUCTIONS.match(body, reader.tell()):
        reader.seek(others.end())
    return reader.read(1)
