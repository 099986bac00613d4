"""Draws a session. It decides nothing."""

from datetime import date

from wordle.game.session import Session
from wordle.game.state import Game
from wordle.rule.letters import capitals, direction, tiles
from wordle.rule.modes import TURNS
from wordle.rule.phrases import count_of
from wordle.web import browser
from wordle.web.address import fragment
from wordle.web.board import Board, Line
from wordle.web.dom import Element, set_text
from wordle.web.play.keys import Keys
from wordle.web.play.puzzles import lobby
from wordle.words.schedule import month_name


def outcome(game: Game) -> str:
    if game.won:
        return f"You got it in {count_of(len(game.moves), 'guess', 'guesses')}."
    reveal = f"The word was {capitals(game.answer)}." if game.over else ""
    return f"You gave up. {reveal}" if game.resigned else reveal


class Screen:
    def __init__(self, root: Element, board: Board, keys: Keys) -> None:
        self._root, self._board, self._keys = root, board, keys
        self._find = root.querySelector
        self._drawn: Game | None = None
        self._scored: list[Line] = []
        browser.offer_lengths(self._find(".length"))

    def draw(self, session: Session) -> None:
        game = session.game
        if game != self._drawn:
            self._drawn, self._scored = game, [Line(*row) for row in game.rows]
            self._keys.paint(game.key_marks)
            self._draw_controls(game, any_guess=session.accepted is None)
        blank = Line(length=game.length, direction=direction(tiles(game.answer)))
        current = [] if game.over else [blank._replace(letters=session.draft, style="current")]
        self._board.draw([*self._scored, *current, *[blank] * TURNS][:TURNS])
        self._keys.mirror("".join(session.draft))

    def draw_nothing(self) -> None:
        """For an address that gives no game."""
        self._drawn = None
        self._board.draw([Line(length=browser.edition.length)] * TURNS)
        self._keys.paint({})
        self._root.classList.add("gameless")
        self._show({".keyboard": False, ".countdown": False, ".result": True, ".today": True})
        self._mark_tab("")
        set_text(self._find(".result h2"), "There is no game at this address.")

    def draw_clock(self, game: Game) -> None:
        if not game.over:
            return
        done = lobby.today_is_done()
        self._show({".countdown": done, ".today": not done})
        minutes, seconds = divmod(browser.seconds_to_midnight(), 60)
        left = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        set_text(self._find(".countdown"), f"Next word in {left}")

    def draw_name(self, game: Game, name: str) -> None:
        kind, title = game.kind, "A friend’s word"
        if game.kind == "daily":
            day = date.fromisoformat(game.ref)
            kind = "daily" if day == browser.today() else "archive"
            title = f"No. {name} · {day.day} {month_name(day)[:3]} {day.year}"
        set_text(self._find(".name"), title)
        self._mark_tab(kind)

    def _mark_tab(self, kind: str) -> None:
        for tab in self._root.querySelectorAll("[data-kind]"):
            tab.ariaCurrent = "true" if tab.dataset.kind == kind else None

    def animate(self, number: int, style: str) -> None:
        row = self._board.row(number)
        if row.classList.contains(style):
            row.classList.remove(style)
            row.getBoundingClientRect()  # A layout in between lets the animation start again.
        for place, tile in enumerate(row.children):
            tile.style.setProperty("--place", place)
        row.classList.add(style)

    def _draw_controls(self, game: Game, *, any_guess: bool) -> None:
        self._root.classList.remove("gameless")
        practice, playing = game.kind == "practice", not game.over
        self._show(
            {
                ".name": not practice,
                ".length": practice,
                ".keyboard": playing,
                ".result": game.over,
                ".review": bool(game.moves),
                '[data-action="hint"]': playing,
                '[data-action="resign"]': playing and practice and bool(game.moves),
                # Shown for every unlisted word, or it would hint at the letters of some.
                '[data-action="device_keyboard"]': playing and any_guess,
            }
        )
        self._find(".length").value = str(game.length)
        self._find(".mode").value = game.mode
        self._find(".mode").disabled = bool(game.moves) or game.over
        set_text(self._find(".result h2"), outcome(game))
        set_text(self._find(".another"), "New word" if practice else "Play more")
        if game.over:
            pairs = [("answer", game.answer), *(("guess", move) for move in game.moves)]
            self._find(".review").href = fragment("review", [*pairs, ("mode", game.mode)])
        self.draw_clock(game)

    def _show(self, parts: dict[str, bool]) -> None:
        for selector, shown in parts.items():
            self._find(selector).hidden = not shown
