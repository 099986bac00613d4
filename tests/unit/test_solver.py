import doctest
import json
from collections import defaultdict
from contextlib import suppress
from functools import cache
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.small_lists import rows_of, small_engine
from wordle import WordleError, score
from wordle.rule.language import ENGLISH
from wordle.rule.rules import CLASSIC, Mode, Rules
from wordle.rule.scoring import scored_row
from wordle.solver import suggest
from wordle.solver.advice import advise
from wordle.solver.engine import engine_for
from wordle.solver.hints import HintLevel, hint
from wordle.solver.library import shipped_engine
from wordle.solver.possibilities import possibilities
from wordle.solver.review import including, review
from wordle.solver.work import finish
from wordle.text.clues import read_rows
from wordle.text.grids import read_grid
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import english

ENGINE = shipped_engine(5, ENGLISH)


def test_a_suggestions_figures_are_right():
    words, marks = english(5).weights, score("crane", answer="abide")
    left = {word: words[word] for word in words if score("crane", answer=word) == marks}
    suggestions = suggest([("crane", "00102")], hard=False)
    assert suggestions == suggest([("CRANE", marks)]) == suggest([("crane", "⬛⬜🟨⬛🟩")])
    for word, expected, worst, chance in suggestions + suggest([("crane", "00102")], hard=True):
        groups = defaultdict(list)
        for answer in left.keys() - {word}:
            groups[score(word, answer=answer)].append(left[answer])
        total = sum(left.values())
        assert expected == pytest.approx(sum(sum(g) * len(g) for g in groups.values()) / total)
        assert worst == max(map(len, groups.values()))
        assert chance == pytest.approx(left.get(word, 0) / total)


def test_a_hurtful_word_waits_until_nothing_else_fits():
    engine = small_engine("bad", "dad", "fad", hurtful=["bad"], bad=100)
    rows = [scored_row("dad", answer="bad")]
    for given_rows, expected in [(rows, "fad"), ([*rows, scored_row("fad", answer="bad")], "bad")]:
        advice = finish(advise(engine, given_rows, CLASSIC))
        assert advice.likeliest == [best.word for best in advice.suggestions] == [expected]


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (
            [("crane", "00000"), ("cable", "20000"), ("moist", "00000")],
            r"row 1 \(CRANE\) and row 2 \(CABLE\).* has C",
        ),
        ([("crane", "22221")], "Row 1 .* impossible"),
        ([("crane", "00000"), ("speed", "00010")], "Row 2 .* impossible.* E "),
        ([("crane", "0010")], "5 letters and 4 colours"),
        ([("crane", "00302")], "0 for grey"),
        ([("crane", "00102"), ("cat", "000")], "row 1 has 5"),
        ([("cat", "000")], "no list of 3-letter words"),
        ([("crane", "00000")] * 13, "limit is 12 rows"),
    ],
)
def test_bad_clues_name_the_cause(clues, cause):
    with pytest.raises(WordleError, match=cause):
        suggest(clues)


@cache
def fewest(words, guess):
    """Guesses in total, by exhaustive search, if `guess` is played next."""
    groups = defaultdict(list)
    for word in set(words) - {guess}:
        groups[score(guess, answer=word)].append(word)
    rests = [tuple(sorted(group)) for group in groups.values()]
    return len(words) + sum(min(fewest(rest, word) for word in rest) for rest in rests)


def test_skill_and_luck_worked_out_in_full():
    # BCD tells all four apart, for 2 guesses each. BAT leaves three alike: (1 + 3 × 3) / 4 = 2.5.
    engine = small_engine("bat", "cat", "dat", "fat", "bcd", "xat", "zzz")
    first = [scored_row("xat", answer="cat")]
    assert fewest(("bat", "cat", "dat", "fat"), "bcd") == 8

    def second_turn(guess, answer="cat"):
        rows = [*first, scored_row(guess, answer=answer)]
        turn = finish(review(engine, ENGLISH.word(answer), rows, CLASSIC)).turns[1]
        return turn.before, turn.after, turn.skill, turn.luck, turn.split

    assert second_turn("bcd") == (4, 1, 100, 50, [1, 1, 1, 1])
    assert second_turn("bat") == (4, 3, 50, 38, [3, 0])
    assert second_turn("bat", answer="bat") == (4, 0, 50, 88, [3, 0])
    assert second_turn("zzz") == (4, 4, 0, 50, [4])


def test_skill_is_judged_in_the_mode_played():
    engine = small_engine("bat", "cat", "dat", "fat", "bcd", "xat")
    rows = [scored_row(guess, answer="cat") for guess in ("xat", "bat")]
    assert finish(review(engine, ENGLISH.word("cat"), rows, Rules(Mode.HARD))).turns[1].skill == 100


def test_review_command_on_an_unlisted_answer(cli):
    result = json.loads(cli("review", "ZORBA", "crane", "zorba", "--format", "json").stdout)
    assert [turn["marks"] for turn in result["turns"]] == ["01100", "22222"]
    assert result["turns"][0]["before"] == len(english(5).weights) + 1
    assert result["engine_game"][-1] == "zorba"
    assert "not in the word list" in result["note"]
    assert "skill 100" in cli("review", "crane", suggest()[0].word, "crane").stdout


def test_solve_command(cli):
    result = json.loads(cli("solve", "crane=00102", "--hard", "--format", "json").stdout)
    assert result["suggestions"][0]["word"] == suggest([("crane", "00102")], hard=True)[0].word
    assert f"{result['left']} words left" in cli("solve", "crane=00102").stdout
    assert cli("solve", "crane").returncode == 2


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,234 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\nhttps://a.example",
        "Wordle 1.234 2/6\r\n⬜\ufe0f🟦⬜\ufe0f⬜\ufe0f🟧\r\n\r\n🟧🟧🟧🟧🟧 phew",
        "Wordle 1 234 2/6 ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩",
        ":black_large_square::large_yellow_square::white_large_square::black_large_square:"
        ":large_green_square:\n" + ":green_square: " * 5,
    ],
)
def test_pasted_grids_read_alike(text):
    assert read_grid(text, 5) == [(0, 1, 0, 0, 2), (2, 2, 2, 2, 2)]


@given(st.lists(st.sampled_from(["⬛⬛", "🟨⬛🟩", "⬛\ufe0f🟨", *"\n :1"])).map("".join))
def test_any_paste_without_chat_or_a_win_is_read_whole_or_refused(text):
    with suppress(WordleError):
        assert 3 * len(read_grid(text, 3)) == sum(map(text.count, "⬛🟨🟩"))


def test_what_a_row_could_have_been():
    engine = small_engine("bat", "cat", "act", "fat")
    found = finish(
        possibilities(engine, ENGLISH.word("cat"), read_grid("⬛🟩🟩\n🟨🟨🟩\n🟨⬛⬛", 3))
    )
    assert [row.likeliest for row in found] == [["bat", "fat"], ["act"], []]


def test_hints_give_away_more_each_time():
    rows = [scored_row("crane", answer="abide")]
    said = [
        str(finish(hint(ENGINE, ENGLISH.word("abide"), rows, CLASSIC, level)).message)
        for level in HintLevel
    ]
    assert said[0].endswith("words still fit.")
    assert said[1] == "The word has the letter B in it."
    assert suggest(rows)[0].word.upper() in said[2]


def test_a_review_names_a_guess_that_the_mode_forbids_and_a_repeat_scores_nothing(cli):
    game = ["abide", "crane", "crane", "jumpy", "abide"]
    result = json.loads(cli("review", *game, "--hard", "--format", "json").stdout)
    assert result["note"].startswith("Guess 3 would have been refused. Hard mode: Place 5")
    assert result["turns"][1]["skill"] == 0


def test_a_hurtful_word_is_said_to_be_withheld_when_few_are_left():
    rows = read_rows([("crane", "00000"), ("moist", "00120"), ("fishy", "02202")])
    advice = finish(advise(ENGINE, rows, CLASSIC))
    assert (advice.left, len(advice.likeliest), len(advice.withheld)) == (2, 1, 1)
    assert set(advice.withheld) <= english(5).hurtful
    assert finish(advise(ENGINE, rows[:1], CLASSIC)).withheld == []


def test_the_winning_row_of_a_grid_is_the_answer_even_if_unlisted():
    found = finish(possibilities(small_engine("bat"), ENGLISH.word("zoe"), [(2, 2, 2)]))
    assert [(row.total, row.likeliest) for row in found] == [(1, ["zoe"])]


def hint_ids(answer, *guesses):
    asked = ENGINE, ENGLISH.word(answer), rows_of(answer, *guesses), CLASSIC
    return [finish(hint(*asked, level)).id for level in HintLevel]


def test_the_same_hint_has_the_same_id():
    assert hint_ids("abide", "crane") == ["left:1", "letter:1", "best:1"]
    assert hint_ids("abide", "crane", "moist") == ["left:2", "letter:1", "best:2"]
    assert hint_ids("abide", "crane", "album", "idiot")[1] == "place:1"
    assert hint_ids("zorba", "crane") == ["letter:0"] * 3


@pytest.mark.parametrize("texts", [("λόγος", "ΝΌΜΟΣ"), ("किताब", "मिठास")])
@pytest.mark.parametrize("mode", Mode)
def test_words_in_other_scripts_keep_their_spelling(texts, mode):
    answer, guess = map(ENGLISH.word, texts)
    lexicon = including(Lexicon(answer.length, {}), answer, [guess])
    rows = rows_of(answer, guess, answer)
    result = finish(review(finish(engine_for(lexicon)), answer, rows, Rules(mode)))
    assert result.turns[1].best == result.engine_game[-1].guess == texts[0]


@pytest.mark.parametrize("name", ["work", "evaluation"])
def test_the_examples_in_docstrings_run(name):
    results = doctest.testmod(import_module(f"wordle.solver.{name}"))
    assert results.attempted
    assert not results.failed
