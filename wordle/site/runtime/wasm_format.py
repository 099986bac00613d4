"""Reads and writes the few parts of WebAssembly's binary format that the build changes."""

from collections.abc import Iterator
from io import BytesIO

# These are from the WebAssembly specification.
HEADER, END = b"\0asm\1\0\0\0", b"\x0b"
TYPE_SECTION, FUNCTION_SECTION, EXPORT_SECTION, CODE_SECTION = 1, 3, 7, 10
_FUNCTION_EXPORT = 0


class Reader(BytesIO):
    def number(self) -> int:
        """Each byte holds seven bits, lowest first. Its eighth says that another byte follows."""
        [byte] = self.read(1)
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def sized(self) -> bytes:
        """Reads a size, and returns that many bytes."""
        return self.read(self.number())


class Module:
    """A module's sections, and its functions by number. `bytes(module)` writes it out again."""

    def __init__(self, wasm: bytes, imported: int) -> None:
        """Functions are numbered from the `imported` ones on, which have no bodies."""
        reader = Reader(wasm.removeprefix(HEADER))
        self.sections = {kind: reader.sized() for [kind] in iter(lambda: reader.read(1), b"")}
        code = Reader(self.sections[CODE_SECTION])
        self.bodies = {imported + at: code.sized() for at in range(code.number())}
        self.names = dict(_exported_functions(Reader(self.sections[EXPORT_SECTION])))

    def add_function(self, signature: bytes, body: bytes) -> int:
        """Returns its number."""
        self._append(FUNCTION_SECTION, number(self._append(TYPE_SECTION, signature)))
        self.bodies[index := max(self.bodies) + 1] = body
        return index

    def _append(self, section: int, entry: bytes) -> int:
        """Adds an entry to a section, and returns its place there."""
        reader = Reader(self.sections[section])
        count = reader.number()
        self.sections[section] = number(count + 1) + reader.read() + entry
        return count

    def __bytes__(self) -> bytes:
        code = number(len(self.bodies)) + b"".join(map(sized, self.bodies.values()))
        sections = self.sections | {CODE_SECTION: code}
        return HEADER + b"".join(bytes([kind]) + sized(part) for kind, part in sections.items())


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value // 128)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def _exported_functions(reader: Reader) -> Iterator[tuple[int, str]]:
    for _ in range(reader.number()):
        name, [kind], index = reader.sized(), reader.read(1), reader.number()
        if kind == _FUNCTION_EXPORT:
            yield index, name.decode()
