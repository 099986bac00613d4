import json
from contextlib import suppress
from datetime import date
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unit.fakes import FakeSite, PlayTab, daily
from tools.provision import ROOT
from wordle import WordleError
from wordle.rule.language import ENGLISH
from wordle.saves import encoding
from wordle.saves.history import MAX_BYTES, export_history, import_history
from wordle.saves.record import DailyId, Kind, Outcome, Series, merged
from wordle.saves.saves import Saves
from wordle.saves.statistics import statistics
from wordle.text.numbers import percent
from wordle.words.lexicon import Lexicon

DAY = "2027-01-01"
PUZZLE = DailyId(date(2027, 1, 1))
LOSS = ["slate"] * 6
# Commit 0ad639a wrote both files. The second also has what that release showed for each game.
SAMPLE = (ROOT / "tests/fixtures/history-1.json").read_bytes()
FORMAT_1 = json.loads((ROOT / "tests/fixtures/saves-1.json").read_bytes())
# That release wrongly greyed a tile for a curly apostrophe, and for a zero-width non-joiner.
MENDED = {"2011200 2222222": "2211200 2222222", "20022": "22022"}


def won(day, **rest):
    return daily(f"2027-01-{day:02}", "crane", **rest)


def holding(played):
    saves = Saves(FakeSite().store)
    for game in played:
        saves.save(game)
    return saves


def games_in(saves):
    return list(map(encoding.parse, saves.everything()[0]))


def exported(saves):
    return export_history(saves, "english").encode()


def format_1(*moves, started=1):
    fields = {"format": 1, "kind": "daily", "ref": DAY, "answer": "crane", "begun": DAY}
    fields |= {"started": started, "mode": "normal", "moves": moves, "hints": 0, "resigned": False}
    return json.dumps(fields, separators=(",", ":"))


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
        ([won(1), won(2), won(3)], 1, (3, 3)),  # The clock was set back.
        ([], 1, (0, 0)),
    ],
)
def test_streaks(games, today, streaks):
    assert statistics(reversed(games), date(2027, 1, today))[2:4] == streaks


def test_a_practice_streak_follows_the_order_in_which_games_ended(fake_site, saves):
    first = PlayTab(fake_site, "practice=8").play("absolute")
    for _ in range(2):
        PlayTab(fake_site, "practice=4").win()
    first.do("resign")
    assert statistics(saves.counted(Series(Kind.PRACTICE)), date(2027, 1, 2))[:4] == (
        3,
        [2, *[0] * 5],
        0,
        2,
    )


def test_one_loss_is_never_a_perfect_record():
    games = [won(1)] * 303 + [daily(DAY, *LOSS)]
    assert percent(statistics(games, date(2027, 1, 1)).win_rate) == ">99%"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (won(1, started=9, played=9), daily(DAY, *LOSS, started=8, played=22)),
        (daily(DAY, *LOSS, started=9, played=10), won(1, started=8, played=22)),
        (daily(DAY, "north", "plane", "brake", started=9), daily(DAY, "slate", started=8)),
        (daily(DAY, "north", started=7, played=10), daily(DAY, "slate", "plane", started=8)),
        (won(1, started=9), daily(DAY, "slate", started=8, played=22)),
    ],
    ids=range(5),
)
def test_the_game_that_finished_first_counts_or_else_the_one_played_last(ours, theirs):
    for here, there in [(ours, theirs), (theirs, ours)]:
        saves = holding([here])
        import_history(exported(holding([there])), saves, "english")
        assert saves.counted(Series(Kind.DAILY)) == [saves.load(PUZZLE)] == [ours]
        assert len(games_in(saves)) == 2


def test_a_later_copy_of_its_opening_does_not_move_a_games_end():
    win = daily(DAY, "north", "crane", played=9)
    saves = holding([win, daily(DAY, *LOSS, played=12), daily(DAY, "north", played=22)])
    assert saves.load(PUZZLE) == win


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", '{"format":3,"new":true}', '{"format":1}', encoding.dump(won(1)) + "]"],
)
def test_an_unreadable_record_is_left_alone(storage, saves, text):
    before = {f"wordle:english:game:daily:{DAY}:1": text, "another-project": "x"}
    storage.entries.update(before)
    saves.save(won(1))
    assert games_in(saves) == [saves.load(PUZZLE)] == [won(1)]
    assert json.loads(exported(saves))["unreadable"] == [text]
    saves.delete(Series(Kind.DAILY))
    assert storage.entries == before


@pytest.mark.parametrize("through_a_file", [False, True])
def test_format_1_saves_open_whole(fake_site, through_a_file):
    fake_site.storage.entries.update(FORMAT_1["storage"])
    if through_a_file:
        file, fake_site = exported(Saves(fake_site.store)), FakeSite()
        assert import_history(file, Saves(fake_site.store), "english") == (10, 0)
    for query, was in FORMAT_1["games"].items():
        tab = PlayTab(fake_site, query)
        record = tab.controller.session.record
        marks = MENDED.get(was["marks"], was["marks"])
        assert (tab.marks, tab.game.over) == (marks, was["over"])
        assert (record.mode, record.hint_count) == (was["mode"], was["hints"])
        assert tab.game.over or tab.win().game.won
        if not was["over"]:
            Saves(fake_site.store).save(record)
            assert PlayTab(fake_site, query).game.won


def test_a_history_holds_only_todays_format(storage, saves):
    storage.entries.update(FORMAT_1["storage"])
    saves.save(won(20))
    assert [game["format"] for game in json.loads(exported(saves))["games"]] == [2] * 11


def test_a_format_1_game_that_lost_a_turn_to_an_apostrophe_opens_as_won():
    record = encoding.parse(format_1("can't", "cants").replace("crane", "can’t"))
    assert (record.outcome, record.moves) == ("won", ("can't", "cants"))


def test_format_1_saves_keep_their_statistics_and_settings(fake_site, saves):
    fake_site.storage.entries.update(FORMAT_1["storage"])
    for kind, figures in FORMAT_1["statistics"].items():
        assert list(statistics(saves.counted(Series(Kind(kind))), date(2027, 1, 2))[:4]) == figures
    assert PlayTab(fake_site, "practice=4").game.mode == "strict"
    assert PlayTab(fake_site, "practice=7").game.guesses == ("abalone",)


def test_an_older_tab_can_go_on_writing_format_1(storage, saves):
    """It cannot read format 2, so it takes the next free key."""
    key = f"wordle:english:game:daily:{DAY}:"
    storage.put(key + "1", format_1("slate"))
    saves.save(daily(DAY, "slate", "north", played=9))
    storage.put(key + "2", format_1("slate", "north", "plane"))
    assert [game.moves for game in games_in(saves)] == [("slate", "north", "plane")]
    saves.save(daily(DAY, "slate", "north", "plane", "crane", played=12))
    storage.put(key + "2", format_1("slate", "north", "plane", *LOSS[:3]))
    assert saves.load(PUZZLE).outcome is Outcome.WON
    assert len(games_in(saves)) == 2


def test_games_that_an_older_release_exported_as_unreadable_are_imported(saves):
    history = json.loads(SAMPLE) | {"games": [], "unreadable": [encoding.dump(won(1)), "{"]}
    assert import_history(json.dumps(history).encode(), saves, "english") == (1, 0)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_format_1_history_opens_whole(saves, form):
    text = normalize(form, json.dumps(json.loads(SAMPLE), ensure_ascii=False))
    assert import_history(text.encode(), saves, "english") == (6, 0)
    assert statistics(saves.counted(Series(Kind.DAILY)), date(2027, 1, 2))[:4] == (
        2,
        [0, 1, 1, 0, 0, 0],
        2,
        2,
    )
    assert saves.load(PUZZLE).mode == "hard"
    assert [game.outcome for game in saves.counted(Series(Kind.PRACTICE))] == ["resigned"]
    assert [game.answers for game in saves.counted(Series(Kind.CHALLENGE))] == [("ζωή",)]


games = st.builds(
    lambda day, moves, wins, started, later: daily(
        day, *moves, *["crane"] * wins, started=started, played=started + later
    ),
    st.sampled_from([DAY, "2027-01-02"]),
    st.lists(st.sampled_from(["slate", "north"]), min_size=1, max_size=3),
    st.booleans(),
    st.integers(1, 3),
    st.integers(0, 3),
)


@given(st.lists(games, max_size=6), st.lists(games, max_size=6))
def test_import_keeps_every_game_and_changes_nothing_the_second_time(here, there):
    saves, file = holding(here), exported(holding(there))
    import_history(file, saves, "english")
    kept = games_in(saves)
    for game in here + there:
        assert any(k.id == game.id and k.moves[: len(game.moves)] == game.moves for k in kept)
    assert import_history(file, saves, "english").new == 0
    assert games_in(saves) == kept


def test_an_import_that_does_not_fit_changes_nothing_until_room_is_made(storage, saves):
    saves.save(daily(DAY, "slate"))
    for day in range(10, 20):
        saves.save(won(day))
    file = exported(holding([daily(DAY, "slate", "crane"), *map(won, range(2, 9))]))
    before, storage.room = dict(storage.entries), 2500
    with pytest.raises(WordleError, match=r"no room.*Nothing was imported"):
        import_history(file, saves, "english")
    assert (storage.entries, saves.store.failing) == (before, False)
    saves.delete(Series(Kind.DAILY))
    assert import_history(file, saves, "english") == (8, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:-40], "cut off"),
        (b"[" * 100_000, "not JSON"),
        (b'{"a": 1}', "not a history"),
        (SAMPLE.decode().encode("utf-16"), "UTF-8"),
        (SAMPLE.replace(b'"format": 1', b'"format": 3', 1), "newer version"),
        (SAMPLE.replace(b"english", b"other"), "other words"),
        (SAMPLE.replace(b'"practice"', b'"party"'), "Game 6 in that file .* damaged"),
        (b" " * (MAX_BYTES + 1), "over 20 MB"),
    ],
    ids=range(9),
)
def test_a_wrong_file_is_refused_whole(storage, saves, data, cause):
    with pytest.raises(WordleError, match=cause):
        import_history(data, saves, "english")
    assert storage.entries == {}


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
FIELDS = [*json.loads(format_1()), "answers", "outcome", "played", "puzzle", "own", "earlier_hints"]


@given(
    st.sampled_from([format_1("slate"), encoding.dump(won(1))]), st.sampled_from(FIELDS), anything
)
def test_any_edited_record_is_refused_or_playable(text, key, value):
    if record := encoding.parse(json.dumps(json.loads(text) | {key: value})):
        game = record.game(Lexicon(5, {}, language=ENGLISH))
        assert len(game.rows) == len(record.moves)
        assert encoding.parse(encoding.dump(record)) == record


@given(st.integers(0, len(SAMPLE)), st.integers(0, 40), st.binary(max_size=4))
def test_any_damaged_file_is_taken_or_refused_whole(start, lost, noise):
    saves = holding([])
    with suppress(WordleError):
        import_history(SAMPLE[:start] + noise + SAMPLE[start + lost :], saves, "english")
    games, unreadable = saves.everything()
    assert (len(games) == 0 or len(games) >= 5, unreadable) == (True, [])


def test_a_merge_keeps_the_first_day_every_hint_and_whose_game_it_is():
    one = daily("2027-01-01", "slate")._replace(hints=("a",), own=True)
    other = daily("2027-01-01", "slate", "crane", begun="2027-01-02")._replace(hints=("b",))
    for both in (merged(one, other), merged(other, one)):
        assert (both.begun, set(both.hints), both.own) == (one.begun, {"a", "b"}, True)
