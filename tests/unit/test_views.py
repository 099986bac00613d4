"""The controllers of Compare, Solve and Review, driven as the page drives them."""

from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.fakes import FakeSite, Tab
from wordle import WordleError
from wordle.app.address import Address
from wordle.app.compare import CompareController
from wordle.app.controller import Tone
from wordle.app.review import ReviewController
from wordle.app.solve import SolveController
from wordle.message import Wording
from wordle.rule.language import ENGLISH
from wordle.rule.names import HIGH_CONTRAST_NAMES
from wordle.text.grids import read_grid
from wordle.text.rows import digits

SITE = FakeSite()  # Its engines are costly, and these views store nothing.
BALSA = "answer=float&guess=balsa"


def compare(query=""):
    return Tab(CompareController(ENGLISH), query)


def solve(query=""):
    return Tab(SolveController(SITE), query)


def review(query=""):
    return Tab(ReviewController(SITE), query)


def marks(tab):
    return " ".join(digits(row.marks) for row in tab.controller.rows)


def type_answer(tab, word):
    for end in range(1, len(word) + 1):
        tab.do("answer", word[:end])
    return tab.do("leave_field")


def public_text(tab):
    return " ".join(value for address in tab.history for _, value in address.public)


def test_unfinished_text_gets_a_hint_and_impossible_text_a_problem():
    tab = compare("answer=allow&guess=lol&guess=lolly")
    assert (tab.said, marks(tab)) == ("The answer has 5 letters and the guess has 3.", " 11200")
    assert tab.controller.note.tone is Tone.PLAIN
    assert tab.do("answer", "al low").said == "The answer has a space inside it."
    assert tab.controller.note.tone is Tone.PROBLEM


def test_a_typed_answer_enters_the_address_only_with_a_guess_typed_in_the_open():
    tab = type_answer(compare(), "allow").do("guesses", ["", ""])
    assert public_text(tab) == ""
    assert tab.do("guesses", ["l"]).history[-1].public == [("answer", "allow"), ("guess", "l")]


@pytest.mark.parametrize("start", ["", BALSA])
def test_a_hidden_answer_is_in_no_address_and_back_does_not_uncover_it(start):
    tab = type_answer(compare(start), "Mango").do("hide", True)
    for guesses in (["slate"], ["slate", "man"], ["slate", "MANGO"]):
        tab.do("guesses", guesses)
    assert "man" not in public_text(tab).lower()
    assert marks(compare().go(tab.history[-1])) == "00100 22222"  # This is a reload.
    for address in list(tab.history):
        assert tab.go(address).controller.hidden
        assert "answer" not in dict(tab.history[-1].public)


def test_an_answer_that_was_tried_as_a_guess_leaves_no_spoken_trace():
    tab = compare().do("answer", "mango").do("guesses", ["mango"])
    assert "MANGO" in str(tab.controller.speech)
    assert tab.do("guesses", [""]).do("hide", True).controller.speech is None


def test_a_hidden_games_link_says_that_the_answer_was_left_out():
    link = compare(BALSA).do("hide", True).history[-1]
    assert "left out of this link" in compare().go(Address("compare", link.public)).said


def test_only_a_press_moves_the_steps_to_another_row():
    tab = compare(f"{BALSA}&guess=slate").do("toggle_steps").do("step", "1").do("point", 1, 0)
    assert (tab.controller.walked_row.guess, tab.controller.step_number) == ("balsa", 1)
    tab.do("select", 1, 0)
    assert (tab.controller.walked_row.guess, tab.controller.step_number) == ("slate", 0)
    assert tab.do("hide", True).controller.walk == []


def test_sentences_are_worded_for_the_reader_and_their_own_words_are_not():
    class Shouting(NullTranslations):
        def gettext(self, text):
            return text.replace(" is ", " IS ").replace("blue", "azul")

    note = compare("answer=green&guess=enger").do("point", 0, 0).controller.note.message
    said = Wording(Shouting(), HIGH_CONTRAST_NAMES).say(note)
    assert said.startswith("E IS azul: GREEN has no E here")


@pytest.mark.parametrize(
    "colours", ["00102", "bbybg", "⬛⬛🟨⬛🟩", "⬜️ ⬜️ 🟦 ⬜️ 🟧", "🖤🖤💛🖤💚"]
)
def test_solve_takes_colours_however_they_are_written(colours):
    assert marks(solve().do("entry", "crane").do("add").do("entry", colours).do("add")) == "00102"
    assert marks(solve().do("entry", f"CRANE={colours}").do("add")) == "00102"
    assert "Type the guess first" in solve().do("entry", colours).do("add").said


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("00103", "0 for grey"),
        ("🟥🟥🟨⬛🟩", "0 for grey"),
        ("001", "3 colours"),
        ("cat", "row 1 has 5"),
    ],
)
def test_solve_refuses_a_slip_and_keeps_it_to_retype(entry, cause):
    tab = solve("guess=crane&marks=00000").do("entry", entry).do("add")
    assert (cause in tab.said, marks(tab), tab.controller.entry) == (True, "00000", entry)


def test_a_new_row_starts_with_its_known_greens_and_no_alarm():
    tab = solve("guess=crane&marks=00102").do("entry", "abide").do("add")
    assert (marks(tab), tab.controller.note.tone) == ("00102 00002", Tone.PLAIN)
    assert "Now tap row 2" in tab.said
    assert tab.do("cycle", 1, 4).controller.note.tone is Tone.PROBLEM


def test_a_withheld_word_is_counted_and_can_be_shown(cli):
    rows = [("crane", "00000"), ("moist", "00120"), ("fishy", "02202")]
    tab = solve("&".join(f"guess={guess}&marks={colours}" for guess, colours in rows))
    assert (tab.controller.advice.left, len(tab.controller.advice.likeliest)) == (2, 1)
    assert len(tab.do("show_withheld").controller.advice.likeliest) == 2
    assert "1 word that may be hurtful is withheld" in cli("solve", *map("=".join, rows)).stdout


def test_a_reviews_warning_outlasts_a_passing_pointer():
    assert "not in the word list" in review("answer=zorba&guess=crane").do("point", 0, 0).said
    assert "C is grey" in review("answer=abide&guess=crane").do("point", 0, 0).said


def test_review_takes_hearts_as_colours_and_refuses_other_signs():
    tab = review("answer=zorba").do("played", "💚🖤🖤🖤🖤\n💚💚💚💚💚")
    assert tab.controller.possibilities[-1].likeliest == ["zorba"]
    for signs in ("🟥🟥🟪🟪🟥", "00102"):
        assert "is not a word" in tab.do("played", signs).said


def test_reviews_mode_is_read_in_any_case():
    assert "Hard mode" in review("answer=abide&guess=crane&guess=jumpy&mode=Hard").said


NAMES = ["answer", "guess", "marks", "mode", "hard", "length", "grid", "hide"]
VALUES = ["", "cat", "001", "222", "-1", "²", "a b", "a" * 20_000, "🟩" * 3, "\0", "\u0301", ","]


@given(
    st.sampled_from([compare, solve, review]),
    st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(VALUES)), min_size=1, max_size=5),
)
def test_any_address_gives_a_view_that_says_something(view, pairs):
    tab = view("length=4&guess=x")
    assert tab.go(Address(tab.controller.address.view, pairs)).said


def test_deleting_from_a_guess_does_not_publish_a_retyped_answer():
    tab = type_answer(compare("answer=allow&guess=lolly&guess=slate"), "mango")
    tab.do("guesses", ["loly", "slate"]).do("guesses", ["slate"])
    assert "man" not in public_text(tab)


def test_a_winning_row_spells_a_hidden_answer_in_no_embed_or_later_address():
    tab = compare().do("hide", True).do("answer", "mango").do("guesses", ["slate", "mango"])
    assert [row.guess for row in tab.controller.publishable] == ["slate", "?????"]
    assert tab.controller.published_address is None
    assert "man" not in public_text(tab.do("answer", "mangp"))


def test_text_typed_after_a_refused_entry_is_not_selected_for_retyping():
    assert not solve().do("entry", "00103").do("add").do("entry", "sl").controller.entry_to_retype


@pytest.mark.parametrize(
    ("text", "rows"),
    [("💚\n⬛🟨⬛\n🖤", 1), ("⬛🟨⬛\nso close 🟨🟨", 1), ("⬛🟨⬛\n🟩🟩🟩\nwow 💚💚💚", 2)],
)
def test_squares_in_the_chat_around_a_grid_are_passed_over(text, rows):
    assert len(read_grid(text, 3)) == rows


def test_a_row_of_twice_the_length_is_not_two_rows():
    with pytest.raises(WordleError, match="8 squares"):
        read_grid("⬛🟨⬛⬛🟩⬛⬛🟨", 4)
