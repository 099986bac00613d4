import random
from itertools import product

import pytest

from wordle import score
from wordle.errors import ClueError
from wordle.rule.scoring import scored_row
from wordle.solver import suggest
from wordle.solver.contradictions import contradiction
from wordle.text.clues import read_rows


def rows_in(text):
    return read_rows(clue.split("=") for clue in text.split())


@pytest.mark.parametrize(
    ("clues", "rows", "clash"),
    [
        ("crane=00000 moist=00000 cable=20000", "1 (CRANE) and row 3 (CABLE)", "the answer has C."),
        ("erase=10000 sheep=00110", "1 (ERASE) and row 2 (SHEEP)", "how many Es"),
        ("crane=20000 cloud=10000", "1 (CRANE) and row 2 (CLOUD)", "C in place 1."),
        ("crane=20000 moist=20000", "1 (CRANE) and row 2 (MOIST)", "both C and M in place 1."),
        ("crane=11100 moist=11100", "1 (CRANE) and row 2 (MOIST)", "no place for I."),
        ("abc=100 dae=010 fga=001", "1 (ABC), row 2 (DAE) and row 3 (FGA)", "no place for A."),
        ("λόγος=00001 σοφία=00000", "1 (ΛΌΓΟΣ) and row 2 (ΣΟΦΊΑ)", "the answer has Σ."),
    ],
)
def test_a_contradiction_names_the_letter_and_the_rows(clues, rows, clash):
    said = str(contradiction(rows_in(clues)))
    assert said.startswith(f"The colours in row {rows} ")
    assert clash in said


def test_rows_that_agree_but_fit_no_listed_word_name_the_row():
    with pytest.raises(ClueError, match=r"No listed word fits once row 2 \(QUIZZ\)"):
        suggest(rows_in("crane=00000 quizz=20022"))


def test_rows_contradict_exactly_when_no_answer_at_all_gives_them():
    chance, outcomes = random.Random(0), set()
    answers = ["".join(tiles) for tiles in product("abcdz", repeat=4)]
    for _ in range(600):
        hidden = chance.sample(answers, 2)
        guesses = ("".join(chance.choices("abcd", k=4)) for _ in range(chance.randint(2, 3)))
        rows = [scored_row(guess, answer=chance.choice(hidden)) for guess in guesses]
        possible = any(all(score(g, answer=a) == marks for g, marks in rows) for a in answers)
        assert (contradiction(rows) is None) == possible, rows
        outcomes.add(possible)
    assert outcomes == {True, False}
