"""The Embed dialog."""

from pyscript import window

from wordle.app.embedding import EmbedController
from wordle.message import Wording
from wordle.text import figure_svg
from wordle.text.snippets import FORMS, LIVE_FORMS
from wordle.text.subject import Subject
from wordle.web.dialogs.dialog import Dialog
from wordle.web.dom import document, element, language, release
from wordle.web.downloads import download, text_blob
from wordle.web.edition import edition, public_address
from wordle.web.palette import palette
from wordle.web.sharing import copy

_PNG_SCALE = 2


class EmbedDialog(Dialog[EmbedController]):
    name = "embed"

    def __init__(self, subject: Subject) -> None:
        if edition.added_language and "lang" not in subject.attributes:
            subject = subject._replace(attributes=subject.attributes | {"lang": language.code})
        # A post has the usual colours, whichever palette its author uses.
        subject = subject.showing(
            subject.figure._replace(wording=Wording(palette.wording.catalogue))
        )
        super().__init__(EmbedController(subject, public_address(), edition.url))

    def draw(self) -> None:
        state, snippet = self.controller, self.controller.snippet
        self._draw_choices()
        if not self.changed("snippet", snippet):
            return
        self.mark_tab(state.form)
        for form in LIVE_FORMS:
            self.set(f'[data-value="{form}"]', "disabled", bool(state.limit))
        self.write(".limit", state.limit)
        self.write(".hosts", state.about)
        self.show(".theme", state.is_live)
        self.show('[data-action="save_png"]', state.form == "svg")
        self.show('[data-action="save_svg"]', state.form == "svg")
        self.find("textarea").value = snippet
        self._draw_preview()

    async def on_copy(self) -> None:
        await copy(self.controller.snippet)

    def on_save_svg(self) -> None:
        download("wordle.svg", self._svg())

    async def on_save_png(self) -> None:
        source = window.URL.createObjectURL(self._svg())
        image = element("img", src=source)
        await image.decode()
        window.URL.revokeObjectURL(source)
        size = image.naturalWidth * _PNG_SCALE, image.naturalHeight * _PNG_SCALE
        canvas = window.OffscreenCanvas.new(*size)
        canvas.getContext("2d").drawImage(image, 0, 0, *size)
        download("wordle.png", await canvas.convertToBlob())

    def _draw_choices(self) -> None:
        state, subject = self.controller, self.controller.subject
        for name, offered in state.choices.items():
            self.show(f'[data-choice="{name}"]', offered)
        self.write("#marks-note", state.marks_note)
        self.fill(
            explain=bool(subject.figure.answer),
            compact=subject.compact,
            steps=subject.steps,
            marks=state.marks_text,
        )

    def _draw_preview(self) -> None:
        state, preview = self.controller, self.find(".preview")
        if state.form in ("markdown", "emoji"):
            preview.textContent = state.snippet
        elif state.is_live and not release["packed"]:
            # The preview runs from this copy, since the public one may be another site.
            markup = FORMS[state.form](
                state.subject, window.URL.new(".", window.location.href).href
            )
            preview.replaceChildren(document.createRange().createContextualFragment(markup))
        else:
            preview.innerHTML = FORMS["html" if state.is_live else state.form](state.subject, "")

    def _svg(self) -> object:
        return text_blob(figure_svg.image(self.controller.subject.figure), "image/svg+xml")
