"""Builds from edited sources, to switch a runtime trick off or to spoil what it relies on."""

import shutil
from unittest.mock import patch

from wordle.site.runtime import compiled


def compiled_with(edits):
    """Each edit is a file in the build's work folder, some text in it, and its replacement."""
    lay_out = compiled._lay_out

    def lay_out_and_edit(work, runtime):
        lay_out(work, runtime)
        for name, old, new in edits:
            if name.startswith("node_modules/"):
                _copy_package(name, runtime, work)
            text = (work / name).read_text("utf-8")
            assert old in text, (name, old)
            (work / name).write_text(text.replace(old, new), "utf-8")

    with patch.object(compiled, "_lay_out", lay_out_and_edit):
        return compiled.compiled_files()


def _copy_package(name, runtime, work):
    """Node prefers the nearer copy, so the shared one stays as it is."""
    package = "/".join(name.split("/")[: 3 if "@" in name else 2])
    if not (work / package).exists():
        shutil.copytree(runtime / package, work / package)
