"""Installs the tools that the tests and benchmarks need. Standard library only."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from wordle.site.runtime.install import check_node, program

ROOT = Path(__file__).parent.parent


class SetUpError(Exception):
    """The machine lacks something that a maintainer must install."""


def environment_program(folder: Path, name: str) -> Path:
    """Where a virtual environment keeps a program."""
    return folder / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def environment(folder: Path, requirements: list[str]) -> Path:
    """The Python of a virtual environment that holds `requirements`, on this same Python."""
    python = environment_program(folder, "python")
    stamp, contents = folder / "installed.txt", "\n".join([sys.version, *requirements])
    if not stamp.exists() or stamp.read_text() != contents:
        print(f"Installing Python packages into {folder.name}…", flush=True)
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements], check=True)
        stamp.write_text(contents)
    return python


def python_tools() -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return environment(ROOT / ".venv", project["dependency-groups"]["dev"])


def node_tools() -> None:
    check_node()
    lock, stamp = (ROOT / "package-lock.json").read_bytes(), ROOT / "node_modules/.installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run([program("npm"), "ci", *flags], cwd=ROOT, check=True)
        stamp.write_bytes(lock)


def system_chromium() -> str | None:
    """A Chromium named by `CHROMIUM` or on the PATH. None leaves Playwright to use its own."""
    found = map(shutil.which, ("chromium", "google-chrome", "chromium-browser"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def chromium_for_tests() -> str | None:
    """The headless shell, which Playwright's own default is too, opens a tab with less work."""
    shell = shutil.which("chromium-headless-shell")
    return shell if shell and not os.environ.get("CHROMIUM") else system_chromium()


def chromium(python: Path) -> None:
    if not system_chromium() and subprocess.call(
        [python, "-m", "playwright", "install", "chromium"]
    ):
        print("Playwright could not download Chromium; trying Debian's.", flush=True)
        debian_packages("chromium", "chromium-headless-shell")


def other_browsers() -> None:
    """Debian's Firefox and WebKitGTK, their drivers, and Hugo for the manual's blog post."""
    packages = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "Xvfb": "xvfb",
        "hugo": "hugo",
    }
    if missing := [package for command, package in packages.items() if not shutil.which(command)]:
        debian_packages(*missing)
    if not geckodriver() and (conda := next(filter(shutil.which, ("micromamba", "conda")), None)):
        where = ["-p", str(ROOT / ".venv/gecko"), "--override-channels", "-c", "conda-forge"]
        subprocess.run([conda, "create", "-qy", *where, "geckodriver"], check=True)
    # Failing that, Selenium downloads a geckodriver itself.


def geckodriver() -> str | None:
    return shutil.which("geckodriver", path=ROOT / ".venv/gecko/bin") or shutil.which("geckodriver")


def debian_packages(*names: str) -> None:
    if not shutil.which("apt-get"):
        raise SetUpError(f"Install these, then run this again: {', '.join(names)}.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=True)
    subprocess.run([*apt, "install", "-y", "-qq", *names], check=True)
