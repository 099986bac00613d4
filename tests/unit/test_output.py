"""A build replaces its own files all or not at all, and a retry always works."""

import errno
import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from wordle import WordleError
from wordle.site.output import write_site
from wordle.site.ownership import RECORD, digest


def site(text):
    content = f"{text} and so on".encode()
    page = b'<html lang="en" data-state="loading">' + content + b"</html>"
    return {
        "assets/wasm-" + digest(b"same")[:12] + ".wasm": b"same",
        f"assets/daily-{digest(content)[:12]}.json": content,
        "index.html": page,
        "wordle.html": page,
        "service-worker.js": content,
        "manifest.webmanifest": json.dumps({"name": text}).encode(),
    }


OLD, NEW, NEXT = site("old"), site("new"), site("next")


def held(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def site_in(folder):
    return {name: content for name, content in held(folder).items() if name != RECORD}


def at_each_write(patch, act):
    def watched(real):
        def method(*arguments, **options):
            act()
            return real(*arguments, **options)

        return method

    for name in ("write_bytes", "replace", "unlink"):
        patch.setattr(Path, name, watched(getattr(Path, name)))


def test_a_rebuild_removes_only_its_own_unchanged_files(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "assets/old.js": b"1", "assets/edited.js": b"1"})
    (tmp_path / "assets/mine.js").write_text("mine")
    (tmp_path / "assets/edited.js").write_text("mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert {path.name for path in tmp_path.glob("assets/*")} == {"edited.js", "mine.js"}
    assert (tmp_path / "index.html").read_text() == "2"


@pytest.mark.parametrize("page", [b"my blog", OLD["index.html"] + b"<!-- my analytics -->"])
@pytest.mark.parametrize("before", [{}, OLD])
def test_someone_elses_page_is_not_overwritten(tmp_path, before, page):
    if before:
        write_site(tmp_path, before)
    (tmp_path / "index.html").write_bytes(page)
    found = held(tmp_path)
    with pytest.raises(WordleError, match="not a file that this build wrote"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == found


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_failure_at_any_write_leaves_the_old_site(tmp_path, monkeypatch, fault):
    write_site(tmp_path, OLD)
    before = held(tmp_path)
    for failing in count():
        writes = count()

        def write(failing=failing, writes=writes):
            if next(writes) == failing:
                raise fault

        with monkeypatch.context() as patch:
            at_each_write(patch, write)
            try:
                write_site(tmp_path, NEW, then=write)
                break
            except KeyboardInterrupt, WordleError:
                assert held(tmp_path) == before
    assert failing > 10
    assert site_in(tmp_path) == NEW


def test_a_build_that_is_killed_at_any_write_can_be_retried(tmp_path, monkeypatch):
    write_site(folder := tmp_path / "site", OLD)
    copies = []
    with monkeypatch.context() as patch:
        at_each_write(
            patch, lambda: copies.append(shutil.copytree(folder, tmp_path / str(len(copies))))
        )
        write_site(folder, NEW)
    assert len(copies) > 10
    for killed in copies:
        whole = OLD if (killed / "index.html").read_bytes() == OLD["index.html"] else NEW
        assert all((killed / name).read_bytes() == whole[name] for name in whole if "/" in name)
        write_site(killed, NEXT)
        assert site_in(killed) == NEXT


@pytest.mark.parametrize("before", [{}, OLD])
@pytest.mark.parametrize("kept", [0, -3])
@pytest.mark.parametrize("last", [*list(NEW)[2:], RECORD])
def test_a_folder_that_version_1_left_half_written(tmp_path, before, kept, last):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
            if name == last and "half" in files:
                return (tmp_path / name).write_bytes(content[:kept])
        return None

    def recorded(files):
        return files | {RECORD: json.dumps({n: digest(c) for n, c in files.items()}).encode()}

    write(recorded(before) if before else {})
    write(recorded(NEW) | {"half": b""})
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, NEXT)
    assert NEXT.items() | {("CNAME", b"mine")} <= site_in(tmp_path).items()
