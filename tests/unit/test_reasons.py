import xml.etree.ElementTree as ET

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle import score
from wordle.rule.language import ENGLISH
from wordle.rule.reasons import discreet_reason, reason
from wordle.rule.scoring import scored_row
from wordle.rule.steps import steps
from wordle.text import pictures
from wordle.text.rows import emoji

words = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "place", "sentence"),
    [
        ("float", "balsa", 4, "FLOAT has one A, and the A in place 2 already used it."),
        ("float", "balsa", 0, "FLOAT has no B."),
        ("float", "balsa", 1, "FLOAT has no A here, but it has one to spare in place 4."),
        ("allow", "lolly", 2, "ALLOW has L in place 3 too."),
        ("allow", "lolly", 3, "ALLOW has two Ls, and the Ls in places 1 and 3 already used them."),
        (
            "those",
            "geese",
            1,
            "THOSE has one E, and the E in place 5 already used it (greens choose first).",
        ),
    ],
)
def test_reasons(answer, guess, place, sentence):
    assert str(reason(ENGLISH.word(guess), ENGLISH.word(answer), place)) == sentence


def test_discreet_reasons_say_only_what_the_colours_do():
    row = scored_row("lolly", answer="allow")
    assert [str(discreet_reason(row, place)) for place in range(5)] == [
        "The answer has another L, but not in place 1.",
        "The answer has O, but not in place 2.",
        "The answer has L in place 3.",
        "The answer has two Ls, and the Ls in places 1 and 3 already used them.",
        "The answer has no Y.",
    ]


@given(words, words)
def test_steps_end_at_the_score_and_use_each_letter_once(guess, answer):
    walk, marks = steps(ENGLISH.word(guess), ENGLISH.word(answer)), score(guess, answer=answer)
    assert walk[0].used == {}
    assert walk[5].marks == tuple(mark if mark == 2 else None for mark in marks)
    assert walk[-1].marks == marks
    coloured = [letter for letter, mark in zip(guess, marks, strict=True) if mark]
    assert sorted(answer[place] for place in walk[-1].used) == sorted(coloured)


@pytest.mark.parametrize("form", [pictures.html, pictures.svg])
def test_markup_keeps_words_as_text(form):
    root = ET.fromstring(form([scored_row('<b>"&', answer='<b>&"')]))
    assert {node.tag.rpartition("}")[2] for node in root.iter()} <= {
        *("span", "svg", "title", "g", "rect", "text", "circle", "path")
    }
    assert '<B>"&: < green' in (root.get("aria-label") or root[0].text)


def test_right_to_left_squares_keep_their_order_in_any_post():
    assert emoji([scored_row("שלום", answer="שמים")]) == "\u200f🟩⬛⬛🟩\u200f"
