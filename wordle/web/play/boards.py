"""Draws a game's boards, and moves their tiles."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from wordle.app.controller import Cell
from wordle.game import Game
from wordle.message import Message
from wordle.rule.rules import CLASSIC
from wordle.rule.scoring import Row
from wordle.text.tile_markup import DrawnRow
from wordle.web.board import TileGrid
from wordle.web.dom import element
from wordle.web.palette import say
from wordle.web.protocols import Element


class Boards:
    def __init__(self, root: Element, tell: Callable[..., None]) -> None:
        self._root, self._tell = root, tell
        self._grids: list[TileGrid] = []  # Those of a larger game are kept, with their listeners.
        self._game: Game | None = None
        self._scored: list[list[DrawnRow]] = []
        self._blanks: list[int] = []  # How many unscored rows each board shows.
        self._open: list[bool] = []  # Whether each board takes the next guess.
        self._shown = self._turns = 0
        self._turning: Element | None = None  # A row of the last guess.

    def take(self, game: Game | None) -> None:
        self._game, boards = game, game.boards if game else ()
        self._scored = [list(map(_drawn, board)) for board in boards]
        self._open = [bool(game and not game.over and not board.solved) for board in boards]
        # A game with no limit on turns starts with the usual grid, and then grows.
        turns = game.rules.turns if game and game.turns_left is not None else CLASSIC.turns
        pairs = zip(boards, self._open, strict=True)
        self._blanks = [max(turns - len(board), int(is_open)) for board, is_open in pairs]
        if len(boards) != self._shown or not boards:
            self._lay_out(len(boards))
        if turns != self._turns:
            self._turns = turns
            self._root.parentElement.style.setProperty("--turns", turns)

    def draw(self, typed: tuple[str, ...], board: int, chosen: Cell | None) -> None:
        """`chosen` is a tile on that board."""
        if not (game := self._game):
            return
        blank = DrawnRow(length=game.answer.length, direction=game.answer.direction, style="blank")
        current = blank._replace(letters=typed, style="current")
        for at, scored in enumerate(self._scored):
            rows = [*scored, *[blank] * self._blanks[at]]
            if self._open[at]:
                rows[len(scored)] = current
            self._grids[at].draw(rows, chosen if at == board else None)

    def settle(self) -> None:
        """Shows what had to wait until the tiles had turned."""
        for row in self._root.querySelectorAll(".flip, .cheer, .sag, .shake"):
            row.classList.remove("flip", "under-way", "cheer", "sag", "shake")
        if not (game := self._game):
            return
        self._root.parentElement.style.setProperty("--played", max(1, len(game.guesses)))
        for number, (grid, board) in enumerate(zip(self._grids, game.boards, strict=False), 1):
            if len(game.boards) > 1:
                solved = Message("Board {number} is solved.", number=number)
                label = solved if board.solved else Message("Board {number}", number=number)
                grid.root.setAttribute("aria-label", say(label))
            else:
                grid.root.setAttribute("aria-label", say(Message("Board")))
            grid.root.className = "board solved" if board.solved else "board"

    async def turn(self) -> None:
        """Has the other tiles follow the first, and waits until all have turned."""
        for row in self._root.querySelectorAll(".flip"):
            row.classList.add("under-way")
        await _finished(self._turning)

    def start_turning(self) -> None:
        turn = len(self._game.guesses) if self._game else 0
        for grid, scored in zip(self._grids, self._scored, strict=False):
            if len(scored) == turn:
                self._turning = grid.row(turn - 1)
                self._turning.classList.add("flip")
        if self._game and self._game.turns_left is None and self._open[0]:
            self._grids[0].row(turn).scrollIntoView(block="nearest")

    def shake(self) -> None:
        for row in self._root.querySelectorAll(".current"):
            if row.classList.contains("shake"):
                row.classList.remove("shake")
                row.getBoundingClientRect()  # A layout in between lets the animation start again.
            row.classList.add("shake")

    async def mark_the_end(self) -> None:
        """The winning rows jump, or the rows of a loss sag."""
        won = bool(self._game and self._game.won)
        for grid, scored in zip(self._grids, self._scored, strict=False):
            if scored:
                (grid.row(len(scored) - 1) if won else grid.root).classList.add(
                    "cheer" if won else "sag"
                )
        await _finished(self._root)

    def _lay_out(self, count: int) -> None:
        for at in range(len(self._grids), count):
            self._grids.append(self._new_grid(at))
        self._shown = count
        self._root.removeAttribute("data-blank")
        self._root.className = "boards several" if count > 1 else "boards"
        self._root.replaceChildren(*(grid.root for grid in self._grids[:count]))

    def _new_grid(self, board: int) -> TileGrid:
        root = element("div", "board", data_board="", role="group", data_number=board + 1)
        return TileGrid.with_reasons(root, lambda *event: self._tell(*event, board))


def _drawn(row: Row) -> DrawnRow:
    return DrawnRow.of(*row)._replace(style="won" if row.solved else "")


async def _finished(root: Element | None) -> None:
    """The last animation ends last. With reduced motion there is none."""
    if root and (animations := list(root.getAnimations(subtree=True))):
        with suppress(JsException):  # Its row was drawn again.
            await animations[-1].finished
