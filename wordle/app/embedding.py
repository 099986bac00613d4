"""The Embed dialog: a snippet in the form that suits the blogger's host."""

from wordle.app.controller import Controller
from wordle.message import Message
from wordle.text.snippets import FORMS, LIVE_FORMS, Subject

_TAKE_SCRIPTS = Message("Ghost, Hugo, Jekyll and self-hosted WordPress")
_TAKE_IMAGES = Message("Medium, dev.to, Substack, cheaper WordPress.com plans and GitHub READMEs")
_ABOUT = {
    "element": Message(
        "Shows at once, and goes live on a click. For {hosts}.", hosts=_TAKE_SCRIPTS
    ),
    "iframe": Message(
        "Live from the start, with no script on your page. For {hosts}.", hosts=_TAKE_SCRIPTS
    ),
    "html": Message("Tiles that load nothing. For {hosts}.", hosts=_TAKE_SCRIPTS),
    "svg": Message(
        "Paste the SVG where HTML is allowed. Upload the PNG to {hosts}, and take its link from "
        "Emoji.",
        hosts=_TAKE_IMAGES,
    ),
    "markdown": Message("For dev.to, GitHub and any other Markdown editor."),
    "emoji": Message("Plain text, for visual editors, chats and email."),
}


class EmbedController(Controller):
    def __init__(self, subject: Subject, public_address: str, built_address: str) -> None:
        super().__init__()
        self.subject = subject
        # A hosted wordle.html has no embed.js beside it, so only a site's folder will do.
        self.site = public_address if public_address.endswith("/") else built_address
        self.form = "html" if self.limit else "element"

    @property
    def limit(self) -> Message | None:
        """Why there are no live forms, if there are none."""
        if not self.subject.fragment:
            return Message(
                "The answer is hidden, so there is no link and no live form: they would hold it."
            )
        if not self.site:
            return Message(
                "Live forms and links need a hosted copy of this site, on GitHub Pages for one. "
                "Open that copy, or build this one with --url."
            )
        return None

    @property
    def is_live(self) -> bool:
        return self.form in LIVE_FORMS

    @property
    def about(self) -> Message:
        return _ABOUT[self.form]

    @property
    def snippet(self) -> str:
        return FORMS[self.form](self.subject, self.site)

    def on_form(self, form: str) -> None:
        self.form = form

    def on_theme(self, theme: str) -> None:
        self.subject = self.subject._replace(theme=theme)
