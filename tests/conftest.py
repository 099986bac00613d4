import subprocess
import sys

import pytest
from hypothesis import settings

from tools.provision import ROOT
from wordle.site.builder import site_files
from wordle.site.runtime.compiled import compiled_files

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "test_hugo.py" and not config.option.all_browsers) or None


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
