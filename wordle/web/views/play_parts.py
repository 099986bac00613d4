"""Draws what stands around Play's board: the tabs, the controls, the keys and the result."""

from collections.abc import Mapping
from typing import Any

from wordle.app.play.controller import PlayController
from wordle.app.play.results import outcome, review_address
from wordle.app.play.session import Session
from wordle.message import Message
from wordle.rule.language import Tile
from wordle.rule.scoring import Mark
from wordle.saves.record import Kind
from wordle.text.rows import MEANINGS
from wordle.web.board import tile_label
from wordle.web.dom import fragment, language
from wordle.web.palette import palette
from wordle.web.panel import Panel
from wordle.web.protocols import Element
from wordle.web.site import seconds_to_midnight


class Keyboard:
    """The on-screen keys, each painted with its letter's best mark."""

    def __init__(self, root: Element) -> None:
        keys = root.querySelectorAll("[data-key]")
        self._keys = {key.getAttribute("data-key"): key for key in keys}
        self._marks: Mapping[Tile, Mark] = {}
        self._wording = palette.wording

    def paint(self, marks: Mapping[Tile, Mark]) -> None:
        for tile, key in self._keys.items():
            if marks.get(tile) != self._marks.get(tile) or self._wording is not palette.wording:
                _paint(key, tile, marks.get(tile))
        self._marks, self._wording = marks, palette.wording


def animate(row: Element, style: str) -> None:
    if row.classList.contains(style):
        row.classList.remove(style)
        row.getBoundingClientRect()  # A layout in between lets the animation start again.
    for place, tile in enumerate(row.children):
        tile.style.setProperty("--place", place)
    row.classList.add(style)


def draw_controls(panel: Panel[Any], state: PlayController) -> None:
    session = state.session
    playing = session and not session.game.over
    panel.set("", "class", "view" if session else "view gameless")
    panel.show(".keyboard", playing)
    panel.show(".result", not playing)
    if session:
        _draw_game(panel, session)
        panel.write(".name", state.title)
    else:
        panel.write(".result h2", Message("There is no game at this address."))
    draw_clock(panel, state)


def draw_clock(panel: Panel[Any], state: PlayController) -> None:
    """Draws all that depends on the time of day."""
    shown_tab = state.tab
    for tab in ("archive", *Kind):
        panel.set(f'[data-kind="{tab}"]', "aria-current", "true" if tab == shown_tab else None)
    if state.session and not state.session.game.over:
        return
    done = state.lobby.today_is_done()
    panel.show(".today", not (done and state.session))
    panel.show(".countdown", done and state.session)
    minutes, seconds = divmod(seconds_to_midnight(), 60)
    left = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    panel.write(".countdown", Message("Next word in {time}", time=left))


def _draw_game(panel: Panel[Any], session: Session) -> None:
    game, practice = session.game, session.record.id.kind is Kind.PRACTICE
    panel.fill(length=str(game.answer.length), mode=game.mode)
    panel.set(".mode", "disabled", not session.can_change_mode)
    panel.show(".name", not practice)
    panel.show(".length", practice)
    panel.show('[data-action="hint"]', not game.over)
    panel.show('[data-action="ask_to_resign"]', practice and game.guesses and not game.over)
    # This is shown for every unlisted word, or it would hint at the letters of some.
    panel.show("[data-device-keyboard]", session.takes_any_guess and not game.over)
    panel.write(".result h2", outcome(game))
    panel.write(".another", Message("New word") if practice else Message("Play more"))
    panel.show(".review", game.guesses)
    panel.set(".review", "href", fragment(review_address(game)) if game.over else None)


def _paint(key: Element, tile: Tile, mark: Mark | None) -> None:
    key.className = "key" if mark is None else f"key {MEANINGS[mark]}"
    if mark is None:
        key.removeAttribute("data-mark")
        key.removeAttribute("aria-label")
    else:
        key.setAttribute("data-mark", MEANINGS[mark])
        key.setAttribute("aria-label", tile_label(language.capital(tile), mark))
