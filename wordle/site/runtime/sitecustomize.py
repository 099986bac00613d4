"""Python runs this first in the page. It spares start-up the work that no page needs."""

import gc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

_UNUSED_ASYNCIO = """base_events base_subprocess graph locks log protocols queues selector_events
streams subprocess taskgroups threads timeouts"""
_UNUSED_PYSCRIPT = "display events fetch storage websocket workers"
# Pyodide and PyScript import these for sockets, processes, archives and other things that
# the page never asks of them. The build refuses code of ours that imports one.
LEFT_OUT = frozenset(
    {"selectors", "socket", "subprocess", "tempfile", "zipfile"}
    | {"_colorize", "bz2", "compression", "concurrent.futures", "logging", "lzma"}
    | {f"asyncio.{name}" for name in _UNUSED_ASYNCIO.split()}
    | {f"pyscript.{name}" for name in _UNUSED_PYSCRIPT.split()}
)


class NoColour(str):
    """Empty text, however it is looked into or called. Tracebacks use it as their theme."""

    def __getattr__(self, name: str) -> NoColour:
        return self

    def __call__(self, **_: object) -> NoColour:
        return self


class Placeholders:
    """Imports a left-out module as one whose every name exists, and fails when called."""

    # The build checks that nothing in LEFT_OUT has stopped being asked for.
    requested: set[str] = set()  # noqa: RUF012  (ClassVar would import typing)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in LEFT_OUT else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.requested.add(module.__name__)

        def refuse(*_: object, **__: object) -> None:
            raise ImportError(f"{module.__name__} is left out of this page's standard library")

        placeholder = type("LeftOut", (), {"__init__": refuse})

        def lookup(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            return NoColour() if module.__name__ == "_colorize" else placeholder

        # asyncio does a sum with logging.DEBUG as it is imported.
        vars(module).update(__all__=(), __getattr__=lookup, DEBUG=10)


sys.meta_path.insert(0, Placeholders())
# Imports make next to no garbage. page_hooks.py switches collection back on.
gc.disable()
