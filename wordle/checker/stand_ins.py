"""The `import` that a reader's file gets. It does not sleep, and has two colour libraries."""

import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

_COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
_RESET = "\033[0m"


def _do_nothing(*_: object, **__: object) -> None:
    return None


def _palette(first_code: int) -> SimpleNamespace:
    codes = {"RESET": first_code + 9}
    for code, colour in enumerate(map(str.upper, _COLOURS), first_code):
        codes |= {colour: code, f"LIGHT{colour}_EX": code + 60}
    return SimpleNamespace(**{name: f"\033[{code}m" for name, code in codes.items()})


def _colored(text: object, color: Any = None, on_color: Any = None, attrs: Any = None) -> str:
    """The colours are written by name, which is all that a legend needs."""
    names = [str(name) for name in (color, on_color, *(attrs or ())) if name]
    return f"<{' '.join(names)}>{text}</>"


def _cprint(
    text: object, color: Any = None, on_color: Any = None, attrs: Any = None, **options: Any
) -> None:
    print(_colored(text, color, on_color, attrs), **options)


_IF_MISSING = {
    "colorama": SimpleNamespace(
        Fore=_palette(30),
        Back=_palette(40),
        Style=SimpleNamespace(BRIGHT="\033[1m", DIM="\033[2m", NORMAL="\033[22m", RESET_ALL=_RESET),
        **dict.fromkeys(["init", "deinit", "just_fix_windows_console"], _do_nothing),
    ),
    "termcolor": SimpleNamespace(colored=_colored, cprint=_cprint),
}
# Some games pause after each tile, for suspense.
_TIME = SimpleNamespace(**vars(time) | {"sleep": _do_nothing})


def import_or_stand_in(name: str, *arguments: Any, **options: Any) -> object:
    real_import: Callable[..., object] = __import__
    try:
        module = real_import(name, *arguments, **options)
    except ImportError:
        if name not in _IF_MISSING:
            raise
        return _IF_MISSING[name]
    return _TIME if module is time else module
