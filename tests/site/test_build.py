import json
import lzma
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.pages_server import gzipped, spoiled
from tools.provision import ROOT
from wordle.site.builder import site_files
from wordle.site.runtime import compiled
from wordle.site.runtime import install as runtime
from wordle.site.runtime.imports import reachable
from wordle.site.runtime.kept import kept


def test_the_build_is_reproducible(site, monkeypatch):
    assert site_files() == site
    monkeypatch.setattr(compiled, "kept", lambda inputs, make: make())
    assert site_files() == site


def test_the_single_file_is_small_enough(site):
    assert len(site["wordle.html"]) <= 7_500_000


def test_start_up_ships_only_what_it_imports(site):
    bundle = lzma.decompress(next(content for path, content in site.items() if "/start-" in path))
    names = [name for name, _ in json.loads(bundle.partition(b"\n")[0])]
    assert {"wordle/rule/scoring.pyc", "gettext.pyc"} <= set(names)
    unwanted = (
        "wordle/site",
        "wordle/cli",
        "wordle/game",
        "wordle/solver",
        "wordle/saves",
        "argparse",
        "email",
    )
    assert not [name for name in names if name.startswith(unwanted)]


def test_the_page_is_not_sent_what_only_the_library_uses(site):
    bundles = [content for path, content in site.items() if path.endswith(".bin")]
    indexes = b"".join(bundle.partition(b"\n")[0] for bundle in bundles)
    assert b"wordle/solver/advice.pyc" in indexes
    assert b"wordle/solver/evaluation.pyc" not in indexes
    assert b"wordle/solver/boards/library.pyc" not in indexes


@pytest.mark.parametrize("bundle", ["play", "solve", "review", "hints", "embedding", "make"])
def test_a_bundle_can_be_imported_a_few_modules_at_a_time(site, bundle):
    """The page pauses only between imports, so one that brings in many would hold up typing."""
    content = next(content for path, content in site.items() if f"/{bundle}-" in path)
    paths = [path for path, _ in json.loads(content.partition(b"\n")[0])]
    modules = [path.removesuffix(".pyc").removesuffix("/__init__") for path in paths]
    waiting = [module.replace("/", ".") for module in modules if module.startswith("wordle/")]
    assert len(waiting) > 10
    while waiting:
        brought = reachable(waiting[:1], ROOT, ()).intersection(waiting)
        assert len(brought) <= 6, waiting[0]
        waiting = [module for module in waiting if module not in brought]


def test_a_first_visit_needs_few_enough_bytes(site):
    first = ("index.html", "assets/wasm-", "assets/runtime-", "assets/start-")
    assert sum(len(gzipped(site[path])) for path in site if path.startswith(first)) <= 2_800_000


@pytest.mark.parametrize("fault", ["short", "damaged"])
def test_a_kept_result_is_used_again_only_while_it_is_whole(tmp_path, monkeypatch, fault):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first, second = {"file": b"first" * 100}, {"file": b"second"}
    assert kept(b"inputs", lambda: first) == kept(b"inputs", lambda: second) == first
    [copy] = tmp_path.glob("wordle/results/*")
    copy.write_bytes(spoiled(copy.read_bytes(), fault))
    assert kept(b"inputs", lambda: second) == second


def test_kept_results_do_not_pile_up(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for number in range(40):
        kept(bytes(number), dict)
    assert len(list(tmp_path.glob("wordle/results/*"))) == 30


def test_licences_ship(site):
    text = next(content for path, content in site.items() if "/licences-" in path).decode()
    for phrase in ("Mozilla Public License", "Apache License", "PYTHON SOFTWARE FOUNDATION"):
        assert phrase in text


def test_missing_node_is_named(cli, tmp_path):
    done = cli("build", "--out", tmp_path, env=os.environ | {"PATH": ""})
    assert done.returncode == 2
    assert "needs Node.js 26 or newer" in done.stderr


def test_a_damaged_cache_is_fetched_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    wasm = runtime.installed_runtime() / "node_modules/pyodide/pyodide.asm.wasm"
    whole = wasm.read_bytes()
    wasm.write_bytes(whole[:-1])
    runtime.installed_runtime()
    assert wasm.read_bytes() == whole


def test_two_first_builds_at_once_share_one_runtime(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with ThreadPoolExecutor() as pool:
        builds = [pool.submit(lambda: runtime.installed_runtime().stat().st_ino) for _ in "ab"]
    assert builds[0].result() == builds[1].result()
