"""A streak and totals from another game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.fakes import FakeSite, PlayTab
from wordle import WordleError
from wordle.app.play.carry import CarryController
from wordle.app.play.statistics import StatisticsController
from wordle.saves.carried import Carried
from wordle.saves.history import export_history, import_history
from wordle.saves.saves import Saves


def carry(site, today=False, **texts):
    dialog = CarryController(site)
    for name, text in texts.items():
        dialog.on_figure(name, text)
    dialog.on_includes_today(today)
    dialog.save()
    return str(dialog.problem or "")


def figures(site, query=""):
    return [
        str(value)
        for _, value in StatisticsController(PlayTab(site, query).controller).figures.named
    ]


@pytest.mark.parametrize(("today", "streak"), [(False, "31"), (True, "30")])
def test_a_streak_goes_on_here_and_no_day_counts_twice(fake_site, today, streak):
    assert not carry(fake_site, today, played="1,200", rate="95 %", streak="30", best="80")
    assert figures(fake_site) == ["1,200", "95%", "30", "80"]
    PlayTab(fake_site).win()
    assert figures(fake_site) == ["1,201", "95%", streak, "80"]
    assert figures(fake_site, "boards=2") == figures(fake_site, "practice") == ["0", "0%", "0", "0"]


def test_a_missed_day_ends_it_and_a_correction_does_not_mend_it(fake_site):
    carry(fake_site, played="10", rate="100", streak="10")
    fake_site.set_clock("2027-01-09T12:00")
    carry(fake_site, played="11")
    assert figures(fake_site) == ["11", "100%", "0", "10"]


def test_it_is_exported_and_can_be_removed_without_the_games(fake_site):
    carry(fake_site, played="9", wins_3="5", wins_4="3", streak="2")
    PlayTab(fake_site).win()
    history = export_history(Saves(fake_site.store), "english")
    elsewhere = FakeSite()
    import_history(history.encode(), Saves(elsewhere.store), "english")
    assert figures(elsewhere) == ["10", "90%", "3", "3"]
    CarryController(elsewhere).remove()
    assert figures(elsewhere) == ["1", "100%", "1", "1"]
    damaged = json.loads(history)
    damaged["carried"][""]["streak"] = 10**9
    with pytest.raises(WordleError, match="damaged"):
        import_history(json.dumps(damaged).encode(), Saves((empty := FakeSite()).store), "english")
    assert not empty.storage.entries


def test_an_older_export_does_not_undo_a_correction(fake_site):
    carry(fake_site, played="9", rate="100")
    history = export_history(Saves(fake_site.store), "english").encode()
    carry(fake_site, played="90")
    import_history(history, Saves(fake_site.store), "english")
    assert figures(fake_site)[0] == "90"


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({}, "how many games"),
        ({"played": "10"}, "win rate"),
        ({"played": "ten"}, "whole numbers"),
        ({"played": "9" * 30}, "up to 20,000"),
        ({"played": "10", "rate": "101"}, "more wins than games"),
        ({"played": "10", "rate": "50", "streak": "8"}, "longer than"),
    ],
)
def test_figures_that_make_no_sense_are_refused(fake_site, texts, cause):
    assert cause in carry(fake_site, **texts)
    assert not fake_site.storage.entries


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.just("0001-01-01"),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=6,
)


@given(st.sampled_from([*Carried._fields, "other"]), _JSON)
def test_any_edit_of_the_exported_figures_is_taken_or_refused(name, value):
    carry(site := FakeSite(), played="9", rate="100", streak="3")
    history = json.loads(export_history(Saves(site.store), "english"))
    history["carried"][""][name] = value
    with suppress(WordleError):
        import_history(json.dumps(history).encode(), Saves((site := FakeSite()).store), "english")
    assert len(figures(site)) == 4
