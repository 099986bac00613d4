"""python -m tools.fork ADDRESS: builds a fork's site from the files at its top level.

Someone who has only a browser cannot type a command, so each option has a file: `words`,
`guesses`, `title`, and `options` for the rest. A file that might be meant is used or refused.
"""

import re
import sys
from pathlib import Path

from wordle.cli import main
from wordle.errors import BuildError, FileError, WordleError
from wordle.message import Message, all_of
from wordle.words.table import NOT_UTF8
from wordle.words.textfile import lines_of

SCHEDULE = "words.schedule.json"  # It keeps this name whatever the list is called.
ROLES = ("words", "guesses", "title", "options")
_LIST_LIKE = re.compile(
    r"(?!(licen[cs]e|requirements|robots)\b).*\.(txt|[ct]sv|xlsx?|ods|docx?|rtf)"
)
_ONCE = re.compile(r"^\W*today\b.*\n?", re.MULTILINE | re.IGNORECASE)


def publish(folder: Path, address: str) -> int:
    try:
        files = own_files(folder)
        status = main(["build", "--url", address, *build_options(folder, files)])
    except WordleError as error:
        print("wordle:", error, file=sys.stderr)
        return 2
    if status == 0 and "options" in files:
        forget_today(files["options"])
    return status


def role_of(path: Path) -> str:
    return path.name.lower().partition(".")[0].strip()


def own_files(folder: Path) -> dict[str, Path]:
    """Each role's file, in any case and with any ending."""
    paths = [path for path in sorted(folder.iterdir()) if path.is_file() and path.name != SCHEDULE]
    found = {}
    for role in ROLES:
        named = [path for path in paths if role_of(path) == role]
        if len(named) > 1:
            names = all_of([path.name for path in named])
            raise BuildError(Message("There are {files}. Keep only one of them.", files=names))
        if named:
            found[role] = named[0]
    if "words" not in found:
        _check_english_is_meant(folder, [path for path in paths if path not in found.values()])
    return found


def build_options(folder: Path, files: dict[str, Path]) -> list[str]:
    options = []
    if "words" in files:
        options += [f"--answers={files['words']}", f"--schedule={folder / SCHEDULE}"]
    if "guesses" in files:
        options.append(f"--guesses={files['guesses']}")
    if "title" in files:
        options.append(f"--title={_text(files['title'])}")
    lines = _text(files["options"]).splitlines() if "options" in files else []
    return options + [option for line in lines for option in _options_on(line)]


def forget_today(options: Path) -> None:
    """Left in place, that line would make every later edit change a day that has begun."""
    if _ONCE.search(text := _text(options)):
        options.write_text(_ONCE.sub("", text), "utf-8")


def _check_english_is_meant(folder: Path, unused: list[Path]) -> None:
    if lists := [path.name for path in unused if _LIST_LIKE.fullmatch(path.name.lower())]:
        raise BuildError(
            Message(
                "If {file} holds your words, call it words.txt. If not, move it.", file=lists[0]
            )
        )
    if (folder / SCHEDULE).exists():
        raise BuildError(
            Message(
                "This site had its own words, and words.txt has gone. Put it back, "
                "or delete {schedule} to publish the English game.",
                schedule=SCHEDULE,
            )
        )


def _options_on(line: str) -> list[str]:
    """One option to a line, so its value needs no quotes. Editors turn -- into a dash."""
    found = re.fullmatch(r"[-–—]*([A-Za-z][\w-]*)[\s=:]*(.*)", line.strip())
    if not found:
        return [] if line.lstrip()[:1] in ("", "#") else [line.strip()]
    name, value = found[1].lower(), found[2].strip("\"'“”")
    return [f"--{name}={value}" if value else f"--{name}"]


def _text(path: Path) -> str:
    with lines_of(str(path), 10_000) as lines:
        if "\0" in (text := "".join(lines)):
            raise FileError(NOT_UTF8)
    return text


if __name__ == "__main__":
    sys.exit(publish(Path(), sys.argv[1]))
