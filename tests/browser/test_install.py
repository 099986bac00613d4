"""The package as someone outside the checkout gets it."""

import os
import re
import subprocess
import sys

import pytest

from tests.browser.tabs import expect_marks
from tests.checkout import repository, run
from tools.provision import ROOT, environment_program

LIBRARY_GAME = """
from wordle.game import Game
game = Game("allow").play("lolly")
print(game.won, game.play("allow").won)
"""


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{repository(folder).as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_compares_plays_builds_and_serves(tabs, tmp_path, source):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    pip = [sys.executable, "-m", "pip", "--python", environment_program(tmp_path / "env", "python")]
    run(*pip, "install", "-q", source(tmp_path / "source"))
    command = environment_program(tmp_path / "env", "wordle")
    assert (
        run(command, "compare", "allow", "lolly", "--format", "digits", cwd=tmp_path) == "11200\n"
    )
    assert list((tmp_path / "env").rglob("wordle/py.typed"))
    assert list((tmp_path / "env").rglob("wordle_workbench-*.dist-info"))
    puzzle = run(command, "link", "allow", cwd=tmp_path).strip()
    played = run(command, "play", "--puzzle", puzzle, input="lolly\nallow\n", cwd=tmp_path)
    assert "🟨🟨🟩⬛⬛\n🟩🟩🟩🟩🟩" in played
    python = environment_program(tmp_path / "env", "python")
    assert run(python, "-c", LIBRARY_GAME, cwd=tmp_path) == "False True\n"
    serve = [command, "serve", "--port", "0"]
    # A browser that does nothing, on any system.
    no_browser = os.environ | {"BROWSER": f'"{sys.executable}" -c pass %s'}
    with subprocess.Popen(serve, cwd=tmp_path, env=no_browser, stdout=-1, text=True) as server:
        try:
            url = next(m[0] for line in server.stdout if (m := re.search(r"http://\S+", line)))
            tabs.origins.append(url)
            expect_marks(tabs.open("#compare?answer=allow&guess=lolly", url=url), "11200")
        finally:
            server.terminate()
