"""Lists the words of a Hunspell dictionary, which holds only stems and rules for their affixes."""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from tools.packs.packages import Package

SPYLLS = Package("PyPI", "spylls", "0.1.7")

_TOO_LONG = 10  # Stems this long are passed over, since their forms are too long as well.
_LONGEST_PREFIXED = 5


class Entry(NamedTuple):
    stem: str
    forms: set[str]  # The stem is among them, unless it needs an affix.


def entries(package: Package) -> Iterator[Entry]:
    """Each short stem that is not a name, with its forms."""
    sys.path.append(str(SPYLLS.folder()))
    reader = import_module("spylls.hunspell").Dictionary
    dictionary = reader.from_files(str(package.folder() / "index"))
    rules = dictionary.aff
    for word in dictionary.dic.words:
        is_wanted = word.stem.islower() and len(word.stem) < _TOO_LONG
        if is_wanted and rules.FORBIDDENWORD not in word.flags:
            yield Entry(word.stem, set(_forms(word.stem, word.flags, rules)))


def _forms(stem: str, flags: Iterable[str], rules: Any, suffixes: int = 2) -> Iterator[str]:
    if rules.NEEDAFFIX not in flags:
        yield stem
    for flag in flags:
        for suffix in rules.SFX.get(flag, ()) if suffixes else ():
            if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                form = stem.removesuffix(suffix.strip) + suffix.add
                yield from _forms(form, suffix.flags, rules, suffixes - 1)
        for prefix in rules.PFX.get(flag, ()) if len(stem) <= _LONGEST_PREFIXED else ():
            if stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                yield prefix.add + stem.removeprefix(prefix.strip)
