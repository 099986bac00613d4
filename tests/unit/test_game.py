from datetime import date, timedelta
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle import WordleError, score
from wordle.app.edition import Edition
from wordle.rule.language import ENGLISH
from wordle.rule.rules import hard_refusal, strict_refusal
from wordle.rule.scoring import scored_row
from wordle.site.site_words import shipped_words
from wordle.words.challenge import Challenge, challenge_word, read_challenge
from wordle.words.schedule import Schedule
from wordle.words.shipped import english

words = st.text("abcd", min_size=4, max_size=4)


@given(words, st.lists(words, max_size=3), words)
def test_hard_and_strict_against_their_definitions(answer, earlier, guess):
    rows = [scored_row(word, answer=answer) for word in earlier]
    hard = all(
        (guess[at] == letter or word[at] != answer[at])
        and guess.count(letter) >= min(word.count(letter), answer.count(letter))
        for word in earlier
        for at, letter in enumerate(word)
    )
    assert (hard_refusal(ENGLISH.word(guess), rows) is None) == hard
    fits = all(score(word, answer=guess) == score(word, answer=answer) for word in earlier)
    assert (strict_refusal(ENGLISH.word(guess), rows) is None) == fits


def test_the_english_schedule_never_changes():
    """New words go in a new era. If this fails, someone's past day has changed."""
    first = shipped_words().schedule.eras[0]
    assert first.start == date(2026, 1, 1)
    assert sha256(" ".join(first.words).encode()).hexdigest().startswith("b77b582108505db8")
    assert shipped_words().schedule.word(date(2027, 1, 1)) == "voter"
    assert sorted(shipped_words().schedule.eras[-1].words) == sorted(english(5).answers)


@given(st.lists(st.tuples(st.sets(words, min_size=1), st.integers(0, 20)), min_size=1, max_size=5))
def test_editing_a_list_changes_no_past_day_and_repeats_nothing_early(edits):
    today, schedule, past = date(2027, 1, 1), Schedule("site"), {}
    for answers, days in edits:
        schedule = Schedule.parse(schedule.with_answers(answers, today).dump())
        assert {day: schedule.word(day) for day in past} == past
        start = schedule.eras[-1].start
        coming = [schedule.word(start + timedelta(n)) for n in range(len(answers))]
        assert set(coming) == answers
        used = [word in {w for day, w in past.items() if day < start} for word in coming[:1]]
        assert not used[0] or answers <= set(map(schedule.word, days_before(schedule, start)))
        today += timedelta(days)
        # Tomorrow has begun somewhere.
        past = {day: schedule.word(day) for day in days_before(schedule, today + timedelta(2))}


def days_before(schedule, end):
    return [schedule.first_day + timedelta(n) for n in range((end - schedule.first_day).days)]


def test_old_links_keep_their_words(cli):
    assert read_challenge("lfhxzv6zmdfu5yt7") == ("crane", True)
    assert read_challenge("7q4tc3unqbbk2sezim") == ("ζωή", False)
    assert cli("link", "CRANE").stdout == "#play?puzzle=lfhxzv6zmdfu5yt7\n"
    assert read_challenge(cli("link", "crane", "--any-guess").stdout) == ("crane", False)


@given(st.text("abcéßλש1", min_size=2, max_size=15), st.booleans(), st.data())
def test_a_token_round_trips_and_shows_damage(word, listed, data):
    token = Challenge(word, listed).token
    for text in (token, f" {token.upper()}\n", f"See https://a.example/#play?puzzle={token}."):
        assert read_challenge(text) == (word, listed)
    at = data.draw(st.integers(0, len(token) - 1))
    other = data.draw(st.sampled_from("abz27").filter(lambda letter: letter != token[at]))
    for damaged in (token[:at], token[:at] + other + token[at + 1 :], token + other):
        with pytest.raises(WordleError, match="cut off or damaged"):
            read_challenge(damaged)


@given(st.text())
def test_other_text_is_no_token(text):
    with pytest.raises(WordleError):
        read_challenge(text)


@pytest.mark.parametrize("word", ["a", "a" * 16])
def test_a_challenge_has_2_to_15_letters(word):
    with pytest.raises(WordleError, match="2 to 15"):
        challenge_word(word)


@pytest.mark.parametrize(
    ("location", "expected"),
    [
        ("https://a.example/w/index.html?x=1#play", "https://a.example/w/"),
        ("https://a.example/wordle.html#play", "https://a.example/wordle.html"),
        ("file:///home/me/wordle.html", "built"),
        ("content://downloads/1", "built"),
        *[(f"http://{host}:8000/", "built") for host in ("localhost", "127.0.0.1", "[::1]")],
    ],
)
def test_links_never_hold_a_local_path(location, expected):
    assert Edition("id", "", "built", [5], 5).public_address(location) == expected


@pytest.mark.parametrize("message", ["https://a.example/code-club/#play?puzzle={}.", "code: {}"])
def test_a_token_is_found_in_any_message(message):
    challenge = Challenge("ox", listed=False)
    assert read_challenge(message.format(challenge.token.upper())) == challenge
