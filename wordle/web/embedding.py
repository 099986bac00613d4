"""The Embed dialog."""

from pyscript import document, window

from wordle.app.comparison import Comparison
from wordle.text import pictures, snippets
from wordle.text.snippets import FORMS, LIVE_FORMS, Subject
from wordle.web import browser, notices
from wordle.web.address import fragment
from wordle.web.dom import element, listen, set_text

_SCRIPTED = "Ghost, Hugo, Jekyll and self-hosted WordPress"
_PLAIN = "Medium, dev.to, Substack, cheaper WordPress.com plans and GitHub READMEs"
_HOSTS = {
    "element": f"Shows at once, and goes live on a click. For {_SCRIPTED}.",
    "iframe": f"Live from the start, with no script on your page. For {_SCRIPTED}.",
    "html": f"Tiles that load nothing. For {_SCRIPTED}.",
    "svg": f"Paste the SVG where HTML is allowed. Upload the PNG to {_PLAIN}, "
    "and take its link from Emoji.",
    "markdown": "For dev.to, GitHub and any other Markdown editor.",
    "emoji": "Plain text, for visual editors, chats and email.",
}
_PNG_SCALE = 2


class EmbedDialog(notices.Dialog):
    name = "embed"

    def __init__(self) -> None:
        super().__init__()
        self._form = ""
        listen(self.find(".theme"), "change", lambda _: self.on_form(self._form))

    def show_comparison(self, comparison: Comparison) -> None:
        answer, rows = "".join(comparison.answer), comparison.scored
        pairs = [("answer", answer), *(("guess", "".join(row.guess)) for row in rows)]
        if comparison.hidden:
            self._show(snippets.comparison("", rows, ""))
        else:
            self._show(snippets.comparison(answer, rows, fragment("compare", pairs)))

    def show_challenge(self, token: str, length: int) -> None:
        self._show(snippets.challenge(token, length, fragment("play", [("puzzle", token)])))

    def _show(self, subject: Subject) -> None:
        self._subject = subject
        # A hosted wordle.html has no embed.js beside it, so only a site's folder will do.
        site = browser.public_address()
        self._site = site if site.endswith("/") else browser.edition.url
        limit = ""
        if not subject.fragment:
            limit = (
                "The answer is hidden, so there is no link and no live form: they would hold it."
            )
        elif not self._site:
            limit = (
                "Live forms and links need a hosted copy of this site, on GitHub Pages for one. "
                "Open that copy, or build this one with --url."
            )
        set_text(self.find(".limit"), limit)
        for form in LIVE_FORMS:
            self.find(f'[data-value="{form}"]').disabled = bool(limit)
        self.on_form("html" if limit else "element")
        self.open()

    def on_form(self, form: str) -> None:
        self._form, self._subject = form, self._subject._replace(theme=self.find(".theme").value)
        self.choose_tab(form)
        self.find(".theme").hidden = form not in LIVE_FORMS
        set_text(self.find(".hosts"), _HOSTS[form])
        self.find("textarea").value = FORMS[form](self._subject, self._site)
        for button in self.root.querySelectorAll(".picture"):
            button.hidden = form != "svg"
        self._preview(form)

    def _preview(self, form: str) -> None:
        preview, here = self.find(".preview"), window.location.href
        if form in ("markdown", "emoji"):
            preview.textContent = snippets.emoji(self._subject, self._site)
        elif form in LIVE_FORMS and not browser.packed:
            # From this copy, since the public one may be another site.
            markup = FORMS[form](self._subject, window.URL.new(".", here).href)
            preview.replaceChildren(document.createRange().createContextualFragment(markup))
        else:
            preview.innerHTML = FORMS["html" if form in LIVE_FORMS else form](self._subject, "")

    async def on_copy(self) -> None:
        await notices.copy(self.find("textarea").value)

    def on_save_svg(self) -> None:
        browser.download("wordle.svg", self._svg())

    async def on_save_png(self) -> None:
        image = element("img", src=window.URL.createObjectURL(self._svg()))
        await image.decode()
        window.URL.revokeObjectURL(image.src)
        size = image.naturalWidth * _PNG_SCALE, image.naturalHeight * _PNG_SCALE
        canvas = window.OffscreenCanvas.new(*size)
        canvas.getContext("2d").drawImage(image, 0, 0, *size)
        browser.download("wordle.png", await canvas.convertToBlob())

    def _svg(self) -> object:
        return browser.text_blob(pictures.svg(self._subject.rows), "image/svg+xml")

    def closed(self) -> None:
        self.find(".preview").replaceChildren()
