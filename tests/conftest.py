import subprocess
import sys

import pytest
from hypothesis import settings

from tools.provision import ROOT
from wordle.checker import pairs
from wordle.checker.source import check_source
from wordle.site.builder import site_files
from wordle.site.runtime.compiled import compiled_files
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import english

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true")
    parser.addoption("--all-shapes", action="store_true")


def pytest_ignore_collect(collection_path, config):
    needs_more = collection_path.name in ("test_hugo.py", "test_upgrade.py")
    return (needs_more and not config.option.all_browsers) or None


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        others = ["firefox", "webkit"] if metafunc.config.option.all_browsers else []
        metafunc.parametrize("engine", ["chromium", *others])


@pytest.fixture(scope="session")
def compiled():
    return compiled_files()


@pytest.fixture(scope="session")
def site(compiled):
    """The built site: each file's content by its path."""
    return site_files(compiled=compiled)


@pytest.fixture
def cli():
    """Runs `python -m wordle` for real."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "wordle", *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", **options)

    return run


@pytest.fixture
def quick_check(monkeypatch, request):
    """`check_source` on a sample of the shapes and the words, unless `--all-shapes` is given."""
    if request.config.option.all_shapes:
        return check_source
    monkeypatch.setattr(pairs, "shapes", lambda: pairs.some_shapes(1000))
    few = english(5).answers[::12]
    words = Lexicon(5, dict.fromkeys(few, 1), few)
    return lambda text, function=None: check_source(text, function, words=words)
