"""The notices that ship with the page."""

import json
from pathlib import Path

from wordle.site import SOURCES


def runtime_licences(runtime: Path) -> str:
    notices = {"wordle": (SOURCES / "LICENSE").read_text("utf-8")}
    for path in sorted((SOURCES / "static/licences").iterdir()):
        notices[path.stem] = path.read_text("utf-8")
    # PyScript's dependencies are bundled with it, so theirs are listed too.
    for folder, about in json.loads((runtime / "package-lock.json").read_bytes())[
        "packages"
    ].items():
        if folder and not about.get("dev") and "esbuild" not in folder and "@types" not in folder:
            title = f"{folder.rpartition('node_modules/')[2]} {about['version']}"
            texts = sorted(p for p in (runtime / folder).iterdir() if p.stem.upper() == "LICENSE")
            notices[title] = texts[0].read_text("utf-8") if texts else about["license"]
    return "".join(notice(title, text) for title, text in notices.items())


def notice(title: str, text: str) -> str:
    return f"===== {title} =====\n\n{text.strip()}\n\n" if text else ""
