"""The file beside a word list that holds its site's id and daily words."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from wordle.errors import FileError
from wordle.site.pages import is_page_of
from wordle.site.wordset import english_schedule
from wordle.words.schedule import Schedule, spelled


def schedule_path(answers: Path) -> Path:
    return answers.with_name(f"{answers.stem}.schedule.json")


def stored_schedule(path: Path) -> Schedule | None:
    if not path.exists():
        return None
    try:
        return Schedule.parse(path.read_text("utf-8-sig"))
    except ValueError:
        raise FileError(
            f"{path} is damaged, or from a newer version. Restore it: it holds the site's id and "
            "its past days. Without it, the site may start afresh and lose its players' games."
        ) from None


def built_schedule(folder: Path) -> Schedule | None:
    """That of the site already in `folder`, if it was built from someone's own words."""
    for path in folder.glob("assets/daily-*.json"):
        with suppress(FileError):
            if (found := stored_schedule(path)) and found.site != english_schedule().site:
                return found
    return None


def earlier_schedule(folder: Path, answers: Sequence[str], title: str, url: str) -> Schedule | None:
    """For a renamed list: that of the site in `folder`, if it is plainly the same site."""
    if not (built := built_schedule(folder)) or not (page := folder / "index.html").exists():
        return None
    words = built.eras[-1].words
    kept_most = len(set(answers).intersection(words)) > len(words) / 2
    return built if kept_most and is_page_of(page.read_bytes(), title, url) else None


def new_schedule(answers: Sequence[str], name: str) -> Schedule:
    return Schedule(sha256(" ".join([name, *sorted(answers)]).encode()).hexdigest()[:12])


def keep_schedule(path: Path, schedule: Schedule, today: date) -> str:
    """Writes it if it has changed, and says what that means."""
    if stored_schedule(path) == schedule:
        return ""
    # Written aside first, so that an interruption cannot leave half a schedule.
    (draft := path.with_name(f"{path.name}.new")).write_bytes(schedule.dump().encode())
    draft.replace(path)
    news = f"Wrote {path}. Keep it: it holds the site's id and its days."
    if (start := schedule.eras[-1].start) > today:
        news += (
            f"\nThe daily word follows the changed list from {spelled(start)}. If nobody has "
            "played yet, delete that file and the built site to start afresh."
        )
    return news
