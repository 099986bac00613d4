"""What static embeds say, and the choices that lead to them."""

import re
import xml.etree.ElementTree as ET
from html import unescape

import pytest

from tests.unit.fakes import Tab
from wordle.app.compare import CompareController
from wordle.app.controller import Tone
from wordle.app.embedding import EmbedController
from wordle.message import Message, Wording
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.text import figure_svg, snippets
from wordle.text.rows import digits
from wordle.text.subject import challenge, comparison

SITE = "https://a.example/"
SPEED = "answer=abide&guess=speed"
REASON = "E is grey: ABIDE has one E, and the E in place 3 already used it."
EXPLAINED = ["element", "html", "svg", "markdown"]


def dialog(*guesses, answer="abide", hidden=False):
    rows = [scored_row(guess, answer=answer) for guess in guesses or ["speed"]]
    shown = (None, rows, "") if hidden else (ENGLISH.word(answer), rows, f"#compare?{SPEED}")
    return EmbedController(comparison(*shown), SITE, "")


def snippet(controller, form):
    controller.on_form(form)
    return controller.snippet


def compare(query):
    return Tab(CompareController(ENGLISH), query)


def wrong(tab):
    return {row.guess: digits(marks) for row, marks in tab.controller.wrong.items()}


@pytest.mark.parametrize("form", EXPLAINED)
@pytest.mark.parametrize("guesses", [["speed"], ["crane", "speed"]])
def test_static_forms_give_the_answer_and_every_reason_unless_told_not_to(form, guesses):
    controller = dialog(*guesses)
    text = snippet(controller, form)
    assert "Answer: ABIDE" in text
    assert REASON in text
    assert len(re.findall(r"[A-Z] is (?:grey|yellow|green): ", text)) >= 5 * len(guesses)
    controller.on_explain(False)
    assert "ABIDE" not in controller.snippet


@pytest.mark.parametrize("form", ["html", "svg", "markdown", "emoji"])
def test_a_hidden_answer_gives_no_answer_reason_or_link(form):
    controller = dialog(hidden=True)
    controller.on_explain(True)
    controller.on_steps(True)
    controller.on_marks("00111")
    assert not re.search("abide| is grey|a.example", snippet(controller, form), re.IGNORECASE)


@pytest.mark.parametrize("form", [*EXPLAINED, "emoji"])
def test_wrong_marks_are_labelled_and_come_before_the_true_ones(form):
    controller = dialog()
    controller.on_marks("00111")
    text = snippet(controller, form)
    wrong_row, true_row = "E yellow, E yellow", "E yellow, E grey"
    if form in ("markdown", "emoji"):
        wrong_row, true_row = "⬛⬛🟨🟨🟨 ✗", "⬛⬛🟨⬛🟨 ✓"
    assert text.index(wrong_row) < text.index(true_row)
    assert text.index("✗ Wrong in place 4") < text.index("✓ Right")


def test_marks_and_steps_reach_the_element_the_iframe_and_the_link():
    controller = dialog("crane", "speed")
    controller.on_marks("00102 bbyyy")
    controller.on_steps(True)
    assert 'marks="00102 00111" steps ' in snippet(controller, "element")
    for form in ("element", "iframe", "markdown"):
        assert "&marks=00102&marks=00111&steps=1" in unescape(snippet(controller, form))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("001", "SPEED needs 5 marks, not 3"),
        ("00q11", "Colours are written"),
        ("00111 00111", "more sets of marks than guesses"),
        ("00101", "Those marks are right"),
    ],
)
def test_the_dialog_says_why_marks_show_nothing(text, cause):
    controller = dialog()
    controller.on_marks("00111")
    controller.on_marks(text)
    assert cause in str(controller.marks_note)
    assert "Wrong" not in controller.snippet


def test_words_stay_text_in_reasons():
    controller = dialog("{{<b>*_", answer="<b>{{_*")
    for form in EXPLAINED:
        assert not re.search(r"<b>|\{\{", snippet(controller, form), re.IGNORECASE)
    assert not re.search(r"[_<]", snippet(controller, "markdown"))
    assert "Answer: <B>{{_*" in ET.fromstring(figure_svg.image(controller.subject.figure))[0].text


def test_code_stays_text_in_one_markdown_block():
    code = 'def f(a, b):\n\n    return "</pre><b>{{ x }}" < a & b\n'
    _, block = snippets.check_element(code, "#check?code=x", SITE).split("\n")
    assert "{{" not in block
    assert unescape(re.search("<pre[^>]*>([^<]*)</pre>", block)[1]) == code


def test_captions_are_worded_by_the_catalogue():
    subject = challenge("abc", 5, "#play?puzzle=abc")
    renamed = {
        subject.caption: Message("Adivina"),
        Message("Puzzle code: {code}", code="abc"): Message("Código"),
    }
    subject = subject.showing(subject.figure._replace(wording=Wording(renamed=renamed)))
    assert ">Adivina</a>" in snippets.html(subject, SITE)
    assert snippets.emoji(subject, "").endswith("\nCódigo")


def test_step_by_step_has_an_address():
    tab = compare(f"{SPEED}&steps=1")
    assert len(tab.controller.walk) == 11
    assert not tab.do("toggle_steps").controller.address.has("steps")
    assert tab.do("toggle_steps").controller.address.get("steps") == "1"
    assert not tab.open(SPEED).controller.walk
    assert not tab.open(f"{SPEED}&steps=1&hide=1").controller.walk


def test_wrong_marks_last_only_as_long_as_their_words():
    tab = compare(f"{SPEED}&marks=00111").do("guesses", ["", "crane", "speed"])
    assert wrong(tab) == {"speed": "00111"}
    assert tab.controller.address.all("marks") == ["00102", "00111"]
    assert wrong(tab.go(tab.controller.address)) == {"speed": "00111"}
    assert wrong(tab.do("answer", "abode")) == {}  # SPEED has the same true marks against it.
    assert not tab.controller.address.has("marks")


def test_bad_marks_in_an_address_are_named_and_the_true_row_stays():
    tab = compare(f"{SPEED}&marks=001")
    assert (tab.said, tab.controller.note.tone) == ("SPEED needs 5 marks, not 3.", Tone.PROBLEM)
    assert digits(tab.controller.scored[0].marks) == "00101"


def test_the_command_line_draws_what_the_dialog_draws(cli):
    controller = dialog()
    controller.on_marks("00111")
    options = ["--explain", "--marks", "00111", "--format", "html"]
    printed = cli("compare", "abide", "speed", *options).stdout.strip()
    assert "✗ Wrong in place 4" in printed
    assert printed in snippet(controller, "html")
