import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.fakes import MemoryStorage, daily
from tools.provision import ROOT
from wordle import WordleError
from wordle.game import records
from wordle.game.history import MAX_BYTES, export_history, import_history
from wordle.game.lobby import Lobby, Moment
from wordle.game.saves import Saves
from wordle.game.session import Session
from wordle.game.statistics import statistics
from wordle.game.store import Store
from wordle.site.site_words import english_schedule

DAY = "2027-01-01"
LOSS = ["slate"] * 6
SAMPLE = (ROOT / "tests/fixtures/history-1.json").read_bytes()


def won(day, **rest):
    return daily(f"2027-01-{day:02}", "crane", **rest)


@pytest.mark.parametrize(
    ("games", "today", "streaks"),
    [
        ([won(1), won(2), won(3)], 3, (3, 3)),
        ([won(1), won(2), won(3)], 4, (3, 3)),
        ([won(1), won(2), won(3)], 5, (0, 3)),
        ([won(1), won(2), won(4)], 4, (1, 2)),
        ([won(1), won(2), daily("2027-01-03", *LOSS)], 3, (0, 2)),
        ([won(1), daily("2027-01-02", "slate")], 2, (1, 1)),
        ([won(1), won(2, begun="2027-01-03"), won(3)], 3, (1, 1)),
        ([daily(DAY, *LOSS, begun="2027-01-03"), won(2), won(3)], 3, (2, 2)),
        ([won(1), won(2), won(3)], 1, (3, 3)),  # a clock set back
        ([], 1, (0, 0)),
    ],
)
def test_streaks(games, today, streaks):
    assert statistics(reversed(games), date(2027, 1, today))[2:] == streaks


def test_practice_streaks_follow_the_order_of_play():
    games = [
        daily(str(9 - n), *moves, started=n)._replace(kind="practice")
        for n, moves in enumerate([["crane"], ["slate", "crane"], LOSS, ["crane"]])
    ]
    found = statistics(reversed(games), date(2027, 1, 1))
    assert (found, found.win_percent) == ((4, [2, 1, 0, 0, 0, 0], 1, 2), 75)


def guess(session, word):
    session.write(word)
    session.submit()


def test_two_tabs_play_one_game(saves):
    one, two = Session(daily(DAY), saves, None), Session(daily(DAY, started=2), saves, None)
    guess(one, "slate")
    guess(two, "north")
    guess(one, "crane")
    with pytest.raises(WordleError, match="over"):
        guess(two, "plane")
    assert [game.moves for game in saves.games()] == [("slate", "north", "crane")]


def test_the_mode_is_fixed_by_the_first_guess_in_any_tab(saves):
    one, two = Session(daily(DAY), saves, None), Session(daily(DAY), saves, None)
    one.set_mode("hard")
    guess(one, "slate")
    for session in (one, two):
        session.set_mode("normal")
        assert session.game.mode == "hard"


def test_reasons_keep_the_secret_until_the_end(saves):
    session = Session(daily(DAY, "north"), saves, None)
    assert session.why(0, 0) == "N is yellow: The answer has N, but not in place 1."
    session.resign()
    assert "CRANE" in session.why(0, 0)


def test_the_game_goes_on_when_storage_is_full_or_cleared(storage, saves):
    session = Session(daily(DAY), saves, None)
    guess(session, "slate")
    storage.full = True
    guess(session, "north")
    assert saves.store.failing
    assert saves.games() == [session.game]
    storage.full = False
    storage.clear()
    guess(session, "crane")
    assert not saves.store.failing
    assert [records.parse(text).moves for text in storage.values()] == [("slate", "north", "crane")]


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"format":2,"new":true}', '{"format":1}'])
def test_an_unreadable_record_is_left_alone(storage, saves, text):
    storage.update({f"wordle:english:game:daily:{DAY}:1": text, "another-project": "x"})
    before = dict(storage)
    saves.save(won(1))
    assert saves.games() == [saves.load("daily", DAY)] == [won(1)]
    assert before.items() < storage.items()
    assert json.loads(export_history(saves, "english"))["unreadable"] == [text]


def test_a_future_day_is_refused_unless_it_was_played(saves):
    lobby = Lobby(saves, lambda: Moment(date(2027, 1, 1), 0))
    for day, cause in [(date(2027, 1, 2), "not out yet"), (date(2020, 1, 1), "first daily word")]:
        with pytest.raises(WordleError, match=cause):
            lobby.daily(day, english_schedule())
    saves.save(won(2))
    assert lobby.daily(date(2027, 1, 2), english_schedule()) == won(2)


def test_the_format_1_sample_opens_whole(saves):
    assert import_history(SAMPLE, saves, "english") == "Imported 6 games; 0 already here."
    assert statistics(saves.games("daily"), date(2027, 1, 2)) == (2, [0, 1, 1, 0, 0, 0], 2, 2)
    assert saves.load("daily", DAY).mode == "hard"
    assert [game.resigned for game in saves.games("practice")] == [True]
    assert [game.answer for game in saves.games("challenge")] == ["ζωή"]


games = st.builds(
    lambda day, moves, wins, started: daily(day, *moves, *["crane"] * wins, started=started),
    st.sampled_from([DAY, "2027-01-02"]),
    st.lists(st.sampled_from(["slate", "north"]), min_size=1, max_size=3),
    st.booleans(),
    st.integers(0, 3),
)


def holding(played):
    saves = Saves(Store(MemoryStorage(), "english"))
    for game in played:
        saves.save(game)
    return saves


@given(st.lists(games, max_size=6), st.lists(games, max_size=6))
def test_import_keeps_every_game_and_changes_nothing_the_second_time(here, there):
    saves, file = holding(here), export_history(holding(there), "english").encode()
    import_history(file, saves, "english")
    kept = saves.games()
    for game in here + there:
        assert any(k.ref == game.ref and k.moves[: len(game.moves)] == game.moves for k in kept)
    assert import_history(file, saves, "english").startswith("Imported 0 games")
    assert saves.games() == kept


def test_the_earlier_of_two_games_counts(saves):
    earlier = daily(DAY, *LOSS, started=1)
    saves.save(won(1, started=2))
    saves.save(earlier)
    assert (len(saves.games()), saves.load("daily", DAY)) == (2, earlier)
    assert statistics(saves.games(), date(2027, 1, 1)) == (1, [0] * 6, 0, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE[:-40], "cut off"),
        (b"[" * 100_000, "not JSON"),
        (b'{"a": 1}', "not a history"),
        (SAMPLE.decode().encode("utf-16"), "UTF-8"),
        (SAMPLE.replace(b'"format": 1', b'"format": 2', 1), "newer version"),
        (SAMPLE.replace(b"english", b"other"), "other words"),
        (SAMPLE.replace(b'"practice"', b'"party"'), "Game 6 in that file is damaged"),
        (b" " * (MAX_BYTES + 1), "over 20 MB"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_refused_whole(storage, saves, data, cause):
    with pytest.raises(WordleError, match=cause):
        import_history(data, saves, "english")
    assert storage == {}


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


@given(st.sampled_from(list(records.as_record(won(1)))), anything)
def test_any_edited_record_is_refused_or_playable(key, value):
    saves, history = holding([]), json.loads(SAMPLE)
    history["games"][1][key] = value
    with suppress(WordleError):
        import_history(json.dumps(history).encode(), saves, "english")
    assert len(saves.games()) in (0, 5, 6)
    assert all(len(game.rows) == len(game.moves) for game in saves.games())


@given(st.integers(0, len(SAMPLE)), st.integers(0, 40), st.binary(max_size=4))
def test_any_damaged_file_is_taken_or_refused_whole(start, lost, noise):
    saves = holding([])
    try:
        import_history(SAMPLE[:start] + noise + SAMPLE[start + lost :], saves, "english")
    except WordleError:
        assert saves.texts() == []
    else:
        assert len(saves.games()) == len(saves.texts()) >= 5
