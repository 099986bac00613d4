"""The solver on several boards, and the hints for those games and for the adversary."""

import json
import random
from collections import Counter

import pytest

from tests.unit.small_lists import rows_of, small_engine
from wordle import WordleError, score
from wordle.cli import main
from wordle.game.boards import Board
from wordle.rule.language import ENGLISH
from wordle.rule.rules import Mode, Rules
from wordle.solver import suggest, suggest_boards
from wordle.solver.adversary import adversary_hint
from wordle.solver.boards.advice import advise_boards
from wordle.solver.boards.hints import boards_hint
from wordle.solver.boards.lookalikes import Lookalikes
from wordle.solver.boards.ranking import best_guesses
from wordle.solver.candidates import candidates_among
from wordle.solver.engine import engine_for
from wordle.solver.hints import HintLevel
from wordle.solver.wordset import set_of
from wordle.solver.work import finish
from wordle.words import answers
from wordle.words.lexicon import Lexicon


def boards_of(hidden, *guesses):
    return [Board.of(ENGLISH.word(answer), map(ENGLISH.word, guesses)) for answer in hidden]


@pytest.mark.parametrize("count", [2, 4, 8])
def test_following_the_suggestions_wins_with_turns_to_spare(count):
    chance, misses = random.Random(count), []
    for _ in range(3):
        hidden, guesses = chance.sample(answers(5), count), []
        while suggestions := suggest_boards(boards_of(hidden, *guesses)):
            guesses.append(suggestions[0].word)
        assert set(hidden) <= set(guesses)
        misses.append(len(guesses) - count)
    assert max(misses) <= 4


def test_a_guess_that_can_solve_a_board_beats_one_that_only_tells():
    engine = small_engine("bcd", "bat", "cat", "bog", "cog", "zao")
    best = finish(advise_boards(engine, boards_of(["cat", "cog"], "zao"))).suggestions
    assert best[0] == ("bat", 1.5, 2, 0.5)
    assert best[-1] == ("bcd", 2, 2, 0)


def test_a_known_answer_is_played_at_once():
    best = suggest_boards(boards_of(["allow", "those"], "lowly"))
    assert [suggestion.word for suggestion in best] == ["allow"]


def test_the_last_board_is_played_as_one_board_is():
    boards = boards_of(["crane", "pizza"], "moist", "dumpy", "crane")
    alone = [suggestion.word for suggestion in suggest(boards[1])]
    assert [suggestion.word for suggestion in suggest_boards(boards[1:])] == alone
    assert suggest_boards(boards)[0].word == "pizza"  # With a turn more, it can try for the win.


def test_with_no_turn_to_spare_it_tries_for_a_board():
    words = [first + rest for rest in ("at", "og") for first in "bcdfhjklm"]
    engine = small_engine(*words, "bcd", "fhj", "zao")
    boards = boards_of(["cat", "cog"], "zao")
    assert finish(best_guesses(engine, boards, Rules(turns=9)))[0] in ("bcd", "fhj")
    assert finish(best_guesses(engine, boards, Rules(turns=3)))[0] in words


def test_words_that_another_boards_answer_tells_apart_are_not_lookalikes():
    engine = small_engine("bat", "cat", "bog", "dog", "zzz")

    def bits_left_beside(*others):
        board, other = (finish(candidates_among(engine, set_of(s))) for s in ([0, 1], others))
        return Lookalikes(board, [other]).entropy_after(ENGLISH.word("zzz"))

    assert bits_left_beside(2) == 0 < bits_left_beside(2, 3) < bits_left_beside(3) == 1


def test_common_keeps_to_the_answers():
    for boards in ([[], []], boards_of(["pizza", "those", "jumpy"], "crane")):
        assert {s.word for s in suggest_boards(boards, common=True)} <= set(answers(5))
        assert not {s.word for s in suggest_boards(boards)} <= set(answers(5))


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        ([], "1 to 8 boards"),
        ([[]] * 9, "1 to 8 boards"),
        ([("crane", "00102")], "Board 1: Row 1 must be a guess and its colours"),
        ([[("crane", "00102")], [("slate", "00000")]], "Board 2: Row 1 is SLATE here and CRANE"),
        ([[("crane", "00102")], []], "Board 2: It is not solved, so it needs colours for row 1"),
        ([[("crane", "00102")], [("crane", "22221")]], "Board 2: Row 1 .* is impossible"),
    ],
)
def test_clues_that_are_not_one_game_are_refused(boards, cause):
    with pytest.raises(WordleError, match=cause):
        suggest_boards(boards)


def test_the_command_takes_a_solved_board_left_out_or_left_empty(capsys):
    def solve(last):
        assert main(["solve", "crane=00100,22222,00002", last, "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    found = solve("moist=00200,02020")
    assert found == solve("moist=00200,,02020")
    assert [board["solved"] for board in found["boards"]] == [False, True, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("crane=00100,00002 moist=00100", "Row 2 needs 2 colourings"),
        ("crane=00100,00002 --boards 4", "Row 1 needs 4 colourings"),
        ("crane=00100,", "Board 2: It is not solved"),
        ("crane=,", "Row 1 needs 2 colourings"),
        ("crane=00100,22222 moist=00100,00000", "Board 2: It was solved in row 1"),
        ("crane=22222,22222 moist=00100", "Every board was solved before row 2"),
        ("crane=00100,0002", "Board 2: Row 1 (CRANE) has 5 letters and 4 colours"),
        ("crane=00100,00002 --hard", "normal mode"),
        ("--boards 0", "1 to 8 boards"),
    ],
)
def test_the_command_names_what_is_wrong(capsys, arguments, cause):
    assert main(["solve", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_hints_pass_over_solved_boards_and_name_the_others():
    engine = small_engine("bat", "cat", "fat", "bog", "dog", "zzz")

    def hint(level, hidden, *guesses):
        words, boards = list(map(ENGLISH.word, hidden)), boards_of(hidden, *guesses)
        found = finish(boards_hint(engine, words, boards, Rules(turns=8), HintLevel(level)))
        return found.id, str(found.message)

    game = ["bat", "cat", "dog"], "bat"
    assert hint(1, *game) == ("left:1", "2 words fit board 2. · 2 words fit board 3.")
    assert hint(2, *game) == ("letter:2:0", "The word on board 2 has the letter C in it.")
    assert hint(3, *game, "bog") == ("best:2", "The best guess now is DOG.")
    assert hint(2, ["bat", "cat"], "bat", "tac")[1] == "The word on board 2 has C in place 1."
    assert hint(3, ["cat", "ivy"], "bat")[1] == "The word on board 2 has the letter I in it."


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize("seed", range(3))
def test_the_hint_against_the_adversary_leaves_as_few_as_any_guess(seed, mode):
    words = random.Random(seed).sample(answers(5), 250)
    engine = finish(engine_for(Lexicon(5, dict.fromkeys(words, 1), tuple(words[:120]))))
    rows = rows_of(words[0], "jumpy")
    left = [word for word in words[:120] if score("jumpy", answer=word) == rows[0].marks]
    legal = [word for word in words if not Rules(mode).refusal(ENGLISH.word(word), rows)]
    worst = {g: max(Counter(score(g, answer=word) for word in left).values()) for g in legal}
    count, second, third = (finish(adversary_hint(engine, rows, n, mode)) for n in HintLevel)
    assert count.message.count == len(left)
    assert second == third
    assert worst[third.message.arguments["word"].lower()] == third.message.count
    assert third.message.count == min(worst.values())
