"""The Make view."""

import json

from wordle.app.controller import Controller
from wordle.app.make.controller import MakeController
from wordle.app.make.one_file import file_contents
from wordle.app.make.reading import NO_CLUES, Reading
from wordle.message import Joined, Message, Plural
from wordle.text.markup import escaped
from wordle.web.dialogs.dialog import Dialog
from wordle.web.dom import document, element, host, release
from wordle.web.downloads import download
from wordle.web.loader import load
from wordle.web.palette import say
from wordle.web.protocols import Element
from wordle.web.sharing import copy
from wordle.web.site import site
from wordle.web.tasks import spawn
from wordle.web.view import View
from wordle.words.columns import ALL


class CodeDialog(Dialog[Controller]):
    name = "code"


class MakeView(View[MakeController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, MakeController(site, release["home"]))

    def draw(self) -> None:
        state = self.controller
        if self.changed("reading", state.reading):
            self._draw_reading(state.reading)
        self.fill(**state.form._asdict() | state.reading.used._asdict())
        self.show(".start", state.form.order == "daily")
        if self.changed("made", state.made):
            self._draw_made()

    def on_choose_file(self) -> None:
        self.find("[type=file]").value = ""  # Or choosing the same file again would do nothing.
        self.find("[type=file]").click()

    def on_file(self, _: str) -> None:
        spawn(self._read_file())

    async def on_copy(self) -> None:
        await copy(self.controller.link)

    async def on_enlarge_code(self) -> None:
        dialog = CodeDialog(Controller())
        dialog.write("h2", self.controller.form.title or Message("Scan to play"))
        await host.drawCode(dialog.find("canvas"), self.controller.link)

    def on_download(self) -> None:
        spawn(self._download())

    async def on_embed(self) -> None:
        await load("embedding")
        from wordle.text.subject import made_list
        from wordle.web.dialogs.embed import EmbedDialog

        state = self.controller
        length = state.reading.entries[0][0].length
        EmbedDialog(made_list(state.pairs_from_here, length, state.fragment))

    async def _read_file(self) -> None:
        for file in self.find("[type=file]").files:
            if self.controller.may_read(file.size):
                self.controller.take_file((await file.arrayBuffer()).to_bytes())
        self.refresh()

    async def _download(self) -> None:
        form, spoken = self.controller.form, document.documentElement.getAttribute("lang")
        start = self.controller.fragment
        contents = file_contents(release, start, form.language, spoken, helps=form.helps)
        download(f"{form.title.strip() or 'wordle'}.html", await host.onePage(json.dumps(contents)))

    def _draw_reading(self, reading: Reading) -> None:
        count, columns = len(reading.entries), reading.columns
        self.show(".reading", reading.entries or columns or reading.asks_about_header)
        read = Plural("{count} word was read", "{count:,} words were read", count)
        self.write(".reading h2", read if count else Message("One choice is needed"))
        glance = Joined([read, *reading.skipped[-1:]], ". ") if count else None
        self.write(".glance", reading.problem or glance)
        self.show(".word-column", len(columns) > 1 or self.controller.form.column == ALL)
        self.show(".clue-column", len(columns) > 1 and count)
        self.show(".first-line", reading.asks_about_header)
        offered = [(str(column.number), column.described()) for column in columns]
        self._offer("#word-column", [("", Message("Not chosen")), *offered, (ALL, Message("All"))])
        self._offer("#clue-column", [(NO_CLUES, Message("No clues")), *offered])
        self.find(".skipped").replaceChildren(*(element("li", "", say(m)) for m in reading.skipped))
        self.find(".entries").innerHTML = "".join(
            f'<li dir="auto"><b>{escaped(word.capitals)}</b> {escaped(clue)}</li>'
            for word, clue in reading.entries
        )

    def _offer(self, selector: str, options: list[tuple[str, Message]]) -> None:
        drawn = (element("option", "", say(label), value=value) for value, label in options)
        self.find(selector).replaceChildren(*drawn)

    def _draw_made(self) -> None:
        state, lists = self.controller, self.controller.shelf.lists()
        self.show(".saved-lists", lists)
        self.find(".saved-lists .chips").replaceChildren(
            *(
                element("button", "chip", shelved.name, data_action="reopen", data_value=list_id)
                for list_id, shelved in lists.items()
            )
        )
        self.show(".made", state.made)
        self.find("#list-link").value = state.link if state.made else ""
        if not state.made:
            return
        self.show(".field.linked", state.link)
        self.show(".actions .linked", state.link)
        self.show(".code", state.fits_a_code)
        self.write(".limit", state.limit)
        if state.fits_a_code:
            spawn(self._draw_code())
        self.find(".made h2").focus()
        self.find(".made").scrollIntoView(block="nearest")

    async def _draw_code(self) -> None:
        await host.drawCode(self.find("canvas"), self.controller.link)


VIEW = MakeView
