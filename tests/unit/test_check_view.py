"""The Check view's controller: when code runs, and that no draft is lost."""

from urllib.parse import urlencode

import pytest

from tests.unit.fakes import FakeSite, Tab
from tools.provision import ROOT
from wordle.app.check import CheckController
from wordle.app.controller import Command
from wordle.app.drafts import DRAFT
from wordle.app.starters import STARTERS
from wordle.checker.verdict import Verdict


class CheckTab(Tab):
    def __init__(self, site, **parameters):
        self.runs = []
        super().__init__(CheckController(site, self._run), urlencode(parameters))

    async def _run(self, code, function):
        self.runs.append((code, function))
        return Verdict("right")


@pytest.fixture
def site():
    return FakeSite()


def test_only_a_press_runs_code(site):
    tab = CheckTab(site, code="linked").do("starter", "naive").do("code", "typed")
    assert (tab.runs, tab.controller.verdict) == ([], None)
    tab.do("check").do("choose", "colour")
    assert tab.runs == [("typed", None), ("typed", "colour")]
    assert tab.controller.verdict.right


def test_a_press_is_not_carried_over_to_a_link(site):
    tab = CheckTab(site, code="mine")
    tab.controller.on_check()
    assert tab.open("code=theirs").runs == []


def test_an_empty_editor_is_not_run(site):
    tab = CheckTab(site).do("code", " \n").do("check")
    assert (tab.runs, tab.said) == ([], "Paste your function first, or try a starter.")


def test_stop_ends_a_run_with_no_judgement(site):
    tab = CheckTab(site, code="slow").send(Command("check"), Command("stop"))
    assert (tab.runs, tab.controller.verdict) == ([], Verdict.stopped())


def test_a_verdict_says_when_the_code_has_changed(site):
    tab = CheckTab(site, code="a").do("check").do("code", "ab")
    assert (tab.controller.is_outdated, tab.said) == (
        True,
        "The code has changed. Press Check again.",
    )
    assert not tab.do("code", "a").controller.is_outdated
    assert tab.do("starter", "right").controller.verdict is None


def test_looking_at_a_link_or_a_starter_leaves_the_draft(site):
    CheckTab(site).do("code", "mine")
    assert CheckTab(site, code="a\r\nb").controller.code == "a\nb"
    assert CheckTab(site).do("starter", "naive").controller.code == STARTERS["naive"]
    assert CheckTab(site).controller.code == "mine"


def test_restore_reaches_every_draft_that_another_replaced(site):
    CheckTab(site).do("code", "m").do("code", "mine")
    CheckTab(site, code="one").do("code", "one edited")
    tab = CheckTab(site, code="two").do("code", "two edited")
    restored = [tab.do("restore").controller.code for _ in range(3)]
    assert restored == ["one edited", "mine", "two edited"]


def test_two_tabs_keep_each_others_drafts(site):
    first, second = CheckTab(site), CheckTab(site)
    first.do("code", "first")
    assert second.do("code", "second").do("restore").controller.code == "first"


def test_without_storage_the_history_entry_holds_the_draft(site):
    site.storage.room = 0
    address = CheckTab(site, code="linked").do("code", "mine").history[-1]
    assert not address.public
    assert CheckTab(FakeSite()).go(address).controller.code == "mine"


def test_the_markup_names_the_draft_and_every_starter():
    markup = (ROOT / "static/views/check.html").read_text("utf-8")
    assert f'data-stored="{DRAFT}"' in markup
    assert all(f'data-value="{name}"' in markup for name in STARTERS)
