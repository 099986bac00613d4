"""Solve's full list and common words, and Review without the answer."""

import pytest

from tests.unit.fakes import FakeSite, Tab
from tests.unit.small_lists import rows_of, small_engine
from wordle import score
from wordle.app.review import ReviewController
from wordle.app.solve import SolveController
from wordle.cli import main
from wordle.rule.rules import Rules
from wordle.solver import suggest
from wordle.solver.advice import advise
from wordle.solver.work import finish
from wordle.text.rows import HIGH_CONTRAST_SQUARES
from wordle.words import accepted, answers

SITE = FakeSite()


def review(query=""):
    return Tab(ReviewController(SITE), query)


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("clues", [[], [("crane", "00100")]])
def test_common_suggestions_are_answers(clues, hard):
    common = {suggestion.word for suggestion in suggest(clues, hard, common=True)}
    assert common
    assert common <= set(answers(5))
    assert not {suggestion.word for suggestion in suggest(clues, hard)} <= set(answers(5))


def test_a_rare_word_is_suggested_when_no_common_one_fits():
    advice = finish(advise(small_engine("bat", "cot"), rows_of("bat", "cot"), Rules(), common=True))
    assert [suggestion.word for suggestion in advice.suggestions] == ["bat"]


def test_common_is_kept_in_the_address():
    tab = Tab(SolveController(SITE), "guess=crane&marks=00100").do("common", True)
    assert tab.controller.address.get("common") == "1"
    reopened = Tab(SolveController(SITE)).go(tab.controller.address).controller
    assert {suggestion.word for suggestion in reopened.advice.suggestions} <= set(answers(5))


def test_all_the_words_are_shown_until_the_rows_change(capsys):
    fitting = {word for word in accepted(5) if score("crane", answer=word) == (0, 0, 0, 0, 0)}
    tab = Tab(SolveController(SITE), "guess=crane&marks=00000").do("show_all").do("common", True)
    advice = tab.controller.advice
    assert set(advice.likeliest) == fitting - set(advice.withheld) != fitting
    listed = printed(capsys, "solve", "crane=00000", "--all").splitlines()[0].lower().split()
    assert listed[4:] == advice.likeliest
    assert set(tab.do("show_withheld").controller.advice.likeliest) == fitting
    assert len(tab.do("cycle", 0, 0).controller.advice.likeliest) == 12


def test_a_winner_types_only_the_guesses(capsys):
    tab = review().do("played", "crane, abide")
    assert tab.controller.report == review("answer=abide&guess=crane&guess=abide").controller.report
    assert "last guess is taken as the answer" in tab.said
    assert tab.do("answer", "aside").controller.report.answer == "aside"
    won = printed(capsys, "review", "--won", "crane", "abide")
    assert won == printed(capsys, "review", "abide", "crane", "abide")
    assert main(["review", "abide"]) == 2


@pytest.mark.parametrize(("typed", "said"), [("cra", "Type your"), ("crane ab", "equally long")])
def test_a_half_typed_guess_is_not_taken_for_the_answer(typed, said):
    tab = review().do("played", typed)
    assert tab.controller.report is None
    assert said in tab.said


def test_a_shared_review_has_no_letters_of_the_game():
    assert review().controller.shared_text(HIGH_CONTRAST_SQUARES) is None
    controller = review("guess=crane&guess=abide").controller
    result = controller.report.review
    first, last = result.turns
    assert str(controller.shared_text(HIGH_CONTRAST_SQUARES)).splitlines() == [
        "Wordle in Python review",
        f"⬛⬛🟦⬛🟧 skill {first.skill}, luck {first.luck}, {first.after} words left",
        f"🟧🟧🟧🟧🟧 skill {last.skill}, luck {last.luck}, solved",
        f"Skill {result.skill}, luck {result.luck}.",
    ]
