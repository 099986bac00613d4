"""The Make view's state: the teacher's form, what was read from it, and the game that it made."""

import json
import re
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from wordle.app.address import Address
from wordle.app.controller import Command, Note, ViewController
from wordle.app.make.reading import MOST_CHARACTERS, Choices, Reading, reading_of
from wordle.app.make.shelf import Shelf, Shelved
from wordle.app.site import Site
from wordle.errors import OptionError, WordleError
from wordle.message import Message
from wordle.words.made_list import LONGEST_TITLE, Entry, MadeList, Order, read_made_list
from wordle.words.table import NOT_UTF8

# A longer link makes a code too fine to scan from the back of a classroom.
LONGEST_IN_A_CODE = 1200
_DRAFT = "make:draft"
_LIST_LINK = re.compile(
    r"#(?:play|make)\?(?:lang=([a-z]*)&)?list=([\w-]++)(?:&word=\w+)?(?:&lang=([a-z]+))?"
)


class Form(NamedTuple):
    """Each field, under the name of its command."""

    words: str = ""
    title: str = ""
    language: str = ""
    order: str = Order.GIVEN
    start: str = ""
    real_words: bool = False
    helps: bool = True
    column: str = ""
    clue_column: str = ""
    header: str = ""
    list_id: str = ""  # That of the list which is being edited.


class MakeController(ViewController):
    def __init__(self, site: Site, home_language: str) -> None:
        super().__init__("make")
        self._site, self._home = site, home_language
        self.shelf = Shelf(site.store)
        self.form = self._stored_draft() or self._blank_form()
        self.reading = Reading()
        self.made: Shelved | None = None  # It goes as soon as the form is edited.
        self._wanted = False  # Make link has been pressed.

    @property
    def pairs(self) -> dict[str, str]:
        """The parameters of the pupils' address."""
        if not self.made:
            return {}
        _, token, language = self.made
        return {"list": token} if language == self._home else {"list": token, "lang": language}

    @property
    def pairs_from_here(self) -> dict[str, str]:
        """An empty `lang` keeps the page from adding that of its own words."""
        return {"lang": ""} | self.pairs if self._site.edition.added_language else self.pairs

    @property
    def link(self) -> str:
        """It is empty for a copy that has no public address."""
        return self._site.public_address and self._site.public_address + self.fragment

    @property
    def fragment(self) -> str:
        return "#play?" + "&".join(f"{name}={value}" for name, value in self.pairs.items())

    @property
    def fits_a_code(self) -> bool:
        return 0 < len(self.link) <= LONGEST_IN_A_CODE

    @property
    def limit(self) -> Message | None:
        if not self.link:
            return Message("This copy is not on the web, so it makes no link. Hand out the file.")
        return None if self.fits_a_code else Message("This link is too long for a QR code.")

    async def open(self, address: Address) -> None:
        if address.has("list"):
            self._edit_list(address.get("list"), address.get("lang") or self._home)
            self.set_address(Address("make"))  # A reload then keeps the edits.
        else:
            self.begin(self._read)

    def unaddressed(self) -> list[Command]:
        return [Command("setting", pair) for pair in self.form._asdict().items()]

    def on_words(self, text: str) -> None:
        if link := _LIST_LINK.search(text):
            self._edit_list(link[2], link[1] or link[3] or self._home)
        elif len(lines := self.form.words.splitlines()) > 1 and {*lines}.isdisjoint(
            text.splitlines()
        ):
            self._take_new_text(text)
        else:
            self.on_setting("words", text)

    def on_setting(self, name: str, value: Any) -> None:
        self._fill(self.form._replace(**{name: value}))

    def on_new_list(self) -> None:
        self._fill(self._blank_form())

    def on_reopen(self, list_id: str) -> None:
        if shelved := self.shelf.lists().get(list_id):
            self._edit_list(shelved.token, shelved.language)

    def on_make(self) -> None:
        self._wanted = True
        self.begin(self._read)

    def on_try(self) -> None:
        self.destination = Address("play", list(self.pairs_from_here.items()))

    def may_read(self, size: int) -> bool:
        """Refuses a file by its size in bytes, before it is read into memory."""
        if size > 4 * MOST_CHARACTERS:
            self.set_note(Note.problem(Message("That file is too big to be a list of words.")))
        return size <= 4 * MOST_CHARACTERS

    def take_file(self, data: bytes) -> None:
        try:
            text = data.decode().removeprefix("\ufeff")
        except UnicodeDecodeError:
            self.set_note(Note.problem(NOT_UTF8))
        else:
            self._take_new_text(text)

    def _take_new_text(self, text: str) -> None:
        """What was chosen about the last text's columns does not hold for this one."""
        self._fill(self.form._replace(words=text, column="", clue_column="", header=""))

    def _blank_form(self) -> Form:
        return Form(language=self._site.language.code, start=self._site.now().day.isoformat())

    def _stored_draft(self) -> Form | None:
        with suppress(ValueError, TypeError):
            return Form(**json.loads(self._site.store.get(_DRAFT) or ""))
        return None

    def _fill(self, form: Form) -> None:
        if form != self.form:
            self.form, self.made, self._wanted = form, None, False
            if len(form.words) <= MOST_CHARACTERS:
                self._site.store.put(_DRAFT, json.dumps(form._asdict()))
        self.begin(self._read)

    def _edit_list(self, token: str, language: str) -> None:
        try:
            made = read_made_list(token)
        except WordleError as error:
            self.set_note(Note.problem(error.message))
            return
        # Tabs, and the choice of columns below, make any clue read back as it was written.
        lines = (f"{word}\t{_quoted(clue)}" for word, clue in made.entries)
        start = (made.start or self._site.now().day).isoformat()
        settings = made.title, language, made.order, start, made.real_words, made.helps
        self._fill(Form("\n".join(lines), *settings, "1", "2", "word", made.id))

    async def _read(self) -> None:
        form = self.form
        try:
            language = await self._site.letter_rules(form.language)
            choices = Choices(form.column, form.clue_column, form.header)
            self.reading = (
                reading_of(form.words, language, choices) if form.words.strip() else Reading()
            )
            self.set_note(Note.problem(self.reading.problem) if self.reading.problem else Note())
            if self._wanted and not self.reading.problem:
                self._make()
        except WordleError as error:
            self.set_note(Note.problem(error.message))

    def _make(self) -> None:
        form = self.form
        entries = tuple(Entry(str(word), clue) for word, clue in self.reading.entries)
        if not entries:
            raise OptionError(Message("Paste or type some words first."))
        is_edit = self.shelf.may_replace(form.list_id, entries)
        list_id = form.list_id if is_edit else f"{int(self._site.random() * 16**8):08x}"
        title, order = " ".join(form.title.split())[:LONGEST_TITLE], Order(form.order)
        start = self._start() if order is Order.DAILY else None
        made = MadeList(list_id, entries, title, order, start, form.real_words, form.helps)
        self._fill(form._replace(list_id=list_id))
        self.made, self.job, self._wanted = self.shelf.put(made, form.language), None, False

    def _start(self) -> date:
        try:
            return date.fromisoformat(self.form.start)
        except ValueError:
            raise OptionError(Message("Choose the first day.")) from None


def _quoted(clue: str) -> str:
    return '"{}"'.format(clue.replace('"', '""')) if '"' in clue else clue
