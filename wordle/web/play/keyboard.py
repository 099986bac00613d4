"""The on-screen keys, each painted with its letter's best mark on each board."""

from wordle.game import Game
from wordle.message import Joined, Message
from wordle.rule.language import Tile
from wordle.rule.names import COLOURS
from wordle.rule.scoring import ABSENT, Mark
from wordle.text.key_markup import keys
from wordle.text.markup import escaped
from wordle.text.rows import MEANINGS
from wordle.text.tile_markup import tile_label
from wordle.web.dom import language
from wordle.web.palette import palette, say
from wordle.web.protocols import Element
from wordle.words.keyboard import Rows, keys_for_word

# A letter's mark on each board. A solved board has None.
type BoardMarks = tuple[Mark | None, ...]


class Keyboard:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._rows: Rows = language.keyboard
        self._find_keys()

    def _find_keys(self) -> None:
        found = self._root.querySelectorAll("[data-key]")
        self._keys = {key.getAttribute("data-key"): key for key in found}
        self._marks: dict[Tile, BoardMarks] = {}
        self._painted: dict[Tile, BoardMarks] = {}
        self._best: dict[Tile, Mark] = {}
        self._wording = palette.wording

    def take(self, game: Game | None) -> None:
        """A key has its `data-mark` at once, for scripts. Its colour waits for `paint`."""
        rows = keys_for_word(game.answer, language.keyboard) if game else language.keyboard
        if rows != self._rows:
            self._rows, self._root.innerHTML = rows, keys(rows, language, say)
            self._find_keys()
        self._marks = _marks_by_tile(game) if game else {}
        best = {tile: _best(marks) for tile, marks in self._marks.items()}
        for tile in (self._best.keys() - best.keys()) & self._keys.keys():
            self._keys[tile].removeAttribute("data-mark")
        for tile, mark in best.items() - self._best.items():
            if tile in self._keys:
                self._keys[tile].setAttribute("data-mark", MEANINGS[mark])
        self._best = best

    def paint(self) -> None:
        reworded, self._wording = self._wording is not palette.wording, palette.wording
        for tile, key in self._keys.items():
            if self._marks.get(tile) != self._painted.get(tile) or reworded:
                _paint(key, language.capital(tile), self._marks.get(tile))
        self._painted = self._marks


def _marks_by_tile(game: Game) -> dict[Tile, BoardMarks]:
    is_one = len(game.boards) == 1
    boards = [board.key_marks if is_one or not board.solved else {} for board in game.boards]
    tried = {tile for guess in game.guesses for tile in guess.tiles}
    return {tile: tuple(marks.get(tile) for marks in boards) for tile in tried}


def _best(marks: BoardMarks) -> Mark:
    return max((mark for mark in marks if mark is not None), default=ABSENT)


def _paint(key: Element, letter: str, marks: BoardMarks | None) -> None:
    if not marks:
        key.className, key.textContent = "key", letter
        key.removeAttribute("aria-label")
    elif len(marks) == 1 or _best(marks) is ABSENT:
        key.className, key.textContent = f"key {MEANINGS[_best(marks)]}", letter
        key.setAttribute("aria-label", say(tile_label(letter, _best(marks))))
    else:
        cells = "".join(f'<i class="{"" if m is None else MEANINGS[m]}"></i>' for m in marks)
        key.className = "key divided"
        key.innerHTML = f'{escaped(letter)}<span class="cells">{cells}</span>'
        each = (
            Message("{colour} on board {number}", colour=COLOURS[mark], number=number)
            for number, mark in enumerate(marks, 1)
            if mark is not None
        )
        key.setAttribute("aria-label", say(Joined([letter, *each], ", ")))
