"""Draws Play's one row of controls, and its menu."""

from typing import Any

from wordle.app.play.controller import PlayController
from wordle.app.play.results import words_left
from wordle.app.play.session import Session
from wordle.game.puzzles import PUZZLES
from wordle.message import Joined, Message
from wordle.rule.rules import Mode
from wordle.saves.record import Kind
from wordle.web.dom import document
from wordle.web.panel import Panel

_MODES = {Mode.HARD: Message("Hard"), Mode.STRICT: Message("Strict")}


def draw_controls(panel: Panel[Any], state: PlayController) -> None:
    session = state.session
    game, lesson = (session.game, session.lesson) if session else (None, None)
    is_practice = session and session.record.id.kind is Kind.PRACTICE
    panel.set("", "data-boards", str(state.puzzle.boards))
    if panel.changed("unaided", is_unaided := bool(lesson and not lesson.helps)):
        document.documentElement.toggleAttribute("data-unaided", is_unaided)
    title, clue = (lesson.title, lesson.clue) if lesson else (state.puzzle.title, "")
    panel.set("", "data-titled", bool(title))
    panel.write(".site-name", title or state.site.edition.title)
    panel.show(".clue", clue)
    panel.write(".clue", clue)
    panel.show('[data-action="hint"]', session and session.has_hints)
    # This is shown for every unlisted word, or it would hint at the letters of some.
    wants_keys = session and session.takes_any_guess and not session.game.over
    panel.show(".bar [data-device-keyboard]", wants_keys)
    panel.show(".length", is_practice and len(state.site.edition.lengths) > 1)
    panel.show(".mode", game and game.puzzle.has_modes)
    panel.set(".mode select", "disabled", not (session and session.can_change_mode))
    panel.show(
        '[data-action="ask_to_resign"]', is_practice and game and game.guesses and not game.over
    )
    if game:
        panel.fill(length=str(game.answer.length), mode=game.mode)
    for action in ("practise", "archive"):
        panel.write(f'[data-action="{action}"] small', state.daily_puzzle.title)
    current = _menu_item(state)
    for name in (*PUZZLES, "archive", Kind.PRACTICE, Kind.CHALLENGE):
        panel.set(f'[data-game="{name}"]', "aria-current", "true" if name == current else None)
    # A pupil who reads the page in Spanish must be told that the words are English.
    is_other = state.site.language.code != document.documentElement.getAttribute("lang")
    parts: list[object] = [state.site.language.name if is_other and session else None, state.title]
    parts.append(_progress(session) if session else Message("Play"))
    panel.write(".name", Joined(parts, " · ") if any(parts) else Message("Game over"))


def _progress(session: Session) -> Message | str | None:
    game = session.game
    if game.over:
        return None
    return words_left(game) or (game.tally if len(game.boards) > 1 else _MODES.get(game.mode))


def _menu_item(state: PlayController) -> str | None:
    if not state.session:
        return None
    if state.day:
        return state.puzzle.name if state.day == state.site.now().day else "archive"
    return state.session.record.id.kind if state.puzzle.is_fixed else state.puzzle.name
