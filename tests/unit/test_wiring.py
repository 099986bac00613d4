"""Names that cross between Python, JavaScript and markup, where no type check reaches."""

import ast
import re

import pytest

from tools.provision import ROOT
from wordle.site.runtime.compiled import bundle_entries
from wordle.site.runtime.imports import reachable
from wordle.site.views import VIEWS
from wordle.text.rows import MAX_ROWS

MARKUP = {path.name: path.read_text("utf-8") for path in ROOT.glob("static/views/*.html")}
MARKUP["index.html"] = (ROOT / "index.html").read_text("utf-8")
SOURCES = [*ROOT.glob("wordle/app/**/*.py"), *ROOT.glob("wordle/web/**/*.py")]
PYTHON = "".join(path.read_text("utf-8") for path in SOURCES)


def test_python_and_javascript_agree_on_the_host():
    script = (ROOT / "static/js/boot/host.js").read_text("utf-8")
    members = re.search(r"export const host = \{(.*?)\n\};", script, re.DOTALL)[1]
    stub = (ROOT / "wordle/web/protocols.pyi").read_text("utf-8")
    in_python = set(re.findall(r"def (\w+)", stub.partition("class Host")[2]))
    assert set(re.findall(r"^  (\w+)", members, re.MULTILINE)) == in_python


def test_every_command_has_a_method():
    script = "".join(path.read_text("utf-8") for path in ROOT.glob("static/js/input/*.js"))
    sent = {
        *re.findall(r'data-(?:action|field|enter)="(\w+)"', "".join(MARKUP.values())),
        *re.findall(r'sendFrom\(\w+, "(\w+)"', script),
        *re.findall(r'(?:data_action=|tell\(|Command\()"(\w+)"', PYTHON),
    }
    assert len(sent) > 40
    assert sent - set(re.findall(r"def on_(\w+)\(", PYTHON)) == set()


def test_the_markup_allows_as_many_guesses_as_the_controller():
    assert f'data-most="{MAX_ROWS}"' in MARKUP["index.html"]


@pytest.mark.parametrize("view", [view.name for view in VIEWS])
def test_each_listed_view_has_its_three_parts(view):
    assert list(ROOT.glob(f"wordle/app/{view}*"))
    assert "\nVIEW = " in (ROOT / f"wordle/web/views/{view}.py").read_text("utf-8")
    assert f'data-view="{view}"' in "".join(MARKUP.values())


def test_code_behind_a_load_is_in_its_own_bundle_only():
    bundles = {name: reachable(b.entries, ROOT, ()) for name, b in bundle_entries().items()}
    assert {name for name in bundles if "wordle.solver" in bundles[name]} == {
        *("solve", "review", "hints")
    }
    assert [name for name in bundles if "wordle.text.snippets" in bundles[name]] == ["embedding"]


def test_every_message_is_a_whole_literal_with_a_value_for_each_gap():
    """A catalogue can hold only sentences that are written out in the source."""
    calls = [
        (path.name, node)
        for path in ROOT.glob("wordle/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Message", "Plural")
    ]
    assert len(calls) > 200
    for name, call in calls:
        texts = call.args[: 2 if call.func.id == "Plural" else 1]
        assert all(isinstance(text, ast.Constant) for text in texts), (name, call.lineno)
        given = {"count", *(keyword.arg for keyword in call.keywords)}
        gaps = set(re.findall(r"\{(\w*)", "".join(text.value for text in texts)))
        assert None in given or gaps <= given, (name, call.lineno)
