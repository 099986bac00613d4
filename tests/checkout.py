"""Copies of the working tree, for tests of installing and publishing it."""

import shutil
import subprocess
from pathlib import Path

from tools.fork import ROLES, role_of
from tools.provision import ROOT


def run(*command, **options):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options
    ).stdout


def commit_all(folder):
    run("git", "add", ".", cwd=folder)
    who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", *who, "commit", "-qm", "Test", cwd=folder)


def repository(folder):
    """Of the tree as it stands, committed or not, but without a fork's own words."""
    left_out = [
        ".git",
        ".venv",
        ".*_cache",
        "node_modules",
        "dist",
    ]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*left_out))
    for path in list(filter(Path.is_file, folder.iterdir())):
        if role_of(path) in ROLES:
            path.unlink()
    run("git", "init", "-q", cwd=folder)
    commit_all(folder)
    return folder
