"""Solve: the rows of a game from any site, the words that are left, and what to guess next."""

import re
from itertools import zip_longest
from unicodedata import category

from wordle.app.address import Address
from wordle.app.controller import Command, History, Note, Tone, ViewController
from wordle.app.site import Site
from wordle.app.thinking import engine_of
from wordle.errors import ClueError, WordleError
from wordle.message import Message, Plural
from wordle.rule.language import Word
from wordle.rule.names import GREEN, GREY, YELLOW
from wordle.rule.rules import Mode, Rules, demands, strict_refusal
from wordle.rule.scoring import ABSENT, CORRECT, Mark, Marks, Row
from wordle.solver.advice import Advice, WordsLeft, advise, check_clues, words_left
from wordle.solver.engine import Engine
from wordle.text.clues import check_last_row, read_rows
from wordle.text.marks import HOW_TO_WRITE_COLOURS, MARK_OF, read_marks
from wordle.text.rows import digits

_MAX_ENTRY = 1000
_FIRST_ROW = Message("Type the first word that you played, or take an opener.")
_NEXT_ROW = Message(
    "Tap the tiles to match your game, or type 0 for {grey}, 1 for {yellow} and 2 for {green}.",
    grey=GREY,
    yellow=YELLOW,
    green=GREEN,
)


def withheld_notice(words: Advice | WordsLeft) -> Message:
    return Plural(
        "{count} word that may be hurtful is withheld.",
        "{count} words that may be hurtful are withheld.",
        len(words.withheld),
    )


class SolveController(ViewController):
    def __init__(self, site: Site) -> None:
        super().__init__("solve")
        self._site = site
        self.rows: list[Row] = []
        self.hard, self.length = False, site.edition.length
        self.common = False  # Only common words are suggested.
        self.showing_all = False  # The advice lists every word left, until the rows change.
        self.entry = ""  # The text in the Guess field.
        self.entry_to_retype = False  # The view clears this once it has selected the text.
        self.advice: Advice | None = None
        self._advised: tuple[Engine, list[Row]] | None = None  # What the last advice came from.
        self._uncoloured = False  # The last row is new, so its colours are not yet the player's.

    async def open(self, address: Address) -> None:
        self.hard, self.common = address.get("hard") == "1", address.get("common") == "1"
        if address.get("length") in map(str, self._site.edition.lengths):
            self.length = int(address.get("length"))
        clues = zip_longest(address.all("guess"), address.all("marks"), fillvalue="")
        try:
            self.show(read_rows(clues, self._site.language))
        except WordleError as error:
            self.rows, self.advice = [], None
            self.set_note(Note.problem(error.message))

    def show(self, rows: list[Row], *, uncoloured: bool = False) -> None:
        self.showing_all = self.showing_all and rows == self.rows
        self.rows, self._uncoloured = rows, uncoloured
        if rows and rows[-1].solved and not strict_refusal(rows[-1].guess, rows):
            self.job = self.advice = None
            solved = Message("Solved: the word is {word}.", word=rows[-1].guess.capitals)
            self.set_note(Note(solved, Tone.REASON))
        else:
            self.set_note(Note(_NEXT_ROW if rows else _FIRST_ROW))
            self.begin(self._advise)

    async def advice_for(self, rows: list[Row]) -> Advice:
        """Raises a `WordleError` if no listed word fits the rows."""
        self._site.require_words()
        engine = await engine_of(self._site, rows[0].guess.length if rows else self.length)
        rules = Rules(Mode.HARD if self.hard else Mode.NORMAL)
        advice = await self._site.think(advise(engine, rows, rules, common=self.common))
        self._advised = engine, rows
        return self._in_full(advice) if self.showing_all else advice

    def unaddressed(self) -> list[Command]:
        return [Command("entry", (self.entry,))]

    def on_entry(self, text: str) -> None:
        self.entry, self.entry_to_retype = text, False

    def on_add(self) -> None:
        """Takes `crane`, `crane 00102`, or colours alone for the last row."""
        text, _, colours = re.sub(r"[=\s]+", " ", self.entry[:_MAX_ENTRY].strip()).partition(" ")
        is_spaced_out = len(text.strip("\ufe0f")) == 1  # Squares may have spaces between them.
        try:
            if self._are_colours(text) and (is_spaced_out or not colours):
                self._recolour_last_row(read_marks(text + colours))
            else:
                self._add_row(self._typed_guess(text), read_marks(colours) if colours else None)
            self.entry = ""
        except WordleError as error:
            self.entry_to_retype = True
            self.set_note(Note.problem(error.message))

    def on_take(self, word: str) -> None:
        try:
            self._add_row(self._site.language.word(word), None)
        except WordleError as error:
            self.set_note(Note.problem(error.message))

    def on_cycle(self, row: int, place: int) -> None:
        self.on_colour(row, place, (self.rows[row].marks[place] + 1) % len(Mark))

    def on_colour(self, row: int, place: int, mark: int) -> None:
        rows, (guess, marks) = list(self.rows), self.rows[row]
        rows[row] = Row(guess, (*marks[:place], Mark(mark), *marks[place + 1 :]))
        self._change(rows)

    def on_undo(self) -> None:
        self._change(self.rows[:-1], History.PUSH)

    def on_clear(self) -> None:
        self._change([], History.PUSH)

    def on_hard(self, hard: bool) -> None:
        self.hard = hard
        self._change(self.rows, uncoloured=self._uncoloured)

    def on_common(self, common: bool) -> None:
        self.common = common
        self._change(self.rows, uncoloured=self._uncoloured)

    def on_length(self, length: str) -> None:
        if not self.rows:
            self.length = int(length)
            self._change([])

    def on_show_withheld(self) -> None:
        self.advice = self.advice and self.advice.listing(self.advice.words.with_withheld())

    def on_show_all(self) -> None:
        self.showing_all = True
        self.advice = self.advice and self._in_full(self.advice)

    def _in_full(self, advice: Advice) -> Advice:
        return advice.listing(words_left(*self._advised, in_full=True)) if self._advised else advice

    def _are_colours(self, text: str) -> bool:
        """Whether the text is only colour signs. Where words hold digits, row 1 is a word."""
        signs = set(text.lower()) - set("\ufe0e\ufe0f")
        could_be_a_word = not self.rows and signs <= set(self._site.edition.symbols)
        return bool(signs) and signs <= MARK_OF.keys() and not could_be_a_word

    def _typed_guess(self, text: str) -> Word:
        """A sign that none of the site's words has is most likely a slip in typing colours."""
        role = Message("The guess in row {number}", number=len(self.rows) + 1)
        guess, allowed = self._site.language.word(text, role), "'-" + self._site.edition.symbols
        if any(category(tile[0])[0] not in "LM" and tile[0] not in allowed for tile in guess.tiles):
            cause = Message("A guess is made of letters. {how}", how=HOW_TO_WRITE_COLOURS)
            raise ClueError(cause)
        return guess

    def _recolour_last_row(self, marks: Marks) -> None:
        if not self.rows:
            raise ClueError(Message("Type the guess first, and then its colours: crane 00102."))
        rows = [*self.rows[:-1], Row(self.rows[-1].guess, marks)]
        check_last_row(rows)
        self._change(rows, History.PUSH)

    def _add_row(self, guess: Word, marks: Marks | None) -> None:
        rows = [*self.rows, Row(guess, marks or self._known_greens(guess))]
        check_last_row(rows)
        self._change(rows, History.PUSH, uncoloured=not marks)

    def _known_greens(self, guess: Word) -> Marks:
        """A letter that was green in its place must be green there again."""
        earlier = (demands(row.guess.tiles, row.marks).greens.items() for row in self.rows)
        greens = {pair for pairs in earlier for pair in pairs}
        return tuple(CORRECT if pair in greens else ABSENT for pair in enumerate(guess.tiles))

    def _change(
        self, rows: list[Row], history: History = History.REPLACE, *, uncoloured: bool = False
    ) -> None:
        pairs = [(name, "1") for name, on in [("hard", self.hard), ("common", self.common)] if on]
        for row in rows:
            pairs += [("guess", row.guess), ("marks", digits(row.marks))]
        if not rows and self.length != self._site.edition.length:
            pairs.append(("length", str(self.length)))
        self.set_address(Address("solve", pairs), history)
        self.show(rows, uncoloured=uncoloured)

    async def _advise(self) -> None:
        try:
            self.advice = await self.advice_for(self.rows)
        except WordleError as error:
            self.advice = None
            # A message about a refused entry is more recent, so it stays.
            if self.note.tone is not Tone.PROBLEM:
                self.set_note(await self._note_on(error))

    async def _note_on(self, error: WordleError) -> Note:
        """A new row that does not fit yet is no cause for alarm, unless an earlier one is wrong."""
        if not self._uncoloured:
            return Note.problem(error.message)
        try:
            check_clues(await engine_of(self._site, self.rows[0].guess.length), self.rows[:-1])
        except WordleError as earlier:
            return Note.problem(earlier.message)
        prompt = Message(
            "Now tap row {number}’s tiles. As they stand, no listed word fits.",
            number=len(self.rows),
        )
        return Note(prompt)
