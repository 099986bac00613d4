"""The Embed dialog: a snippet in the form that suits the blogger's host."""

from wordle.app.controller import Controller
from wordle.errors import WordleError
from wordle.message import Message
from wordle.text.snippets import FORMS, LIVE_FORMS
from wordle.text.subject import Subject
from wordle.text.wrong_marks import WrongMarks, read_wrong_marks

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
        self.marks_text = " ".join(subject.marks)
        self.marks_note: Message | None = None
        self._answer = subject.figure.answer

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

    @property
    def choices(self) -> dict[str, bool]:
        """The fields, each with whether it makes a difference to this subject in this form."""
        comparing, rows = self.subject.view == "compare", self.subject.figure.rows
        return {
            "explain": bool(self._answer) and self.form not in ("iframe", "emoji"),
            "compact": comparing and len(rows) == 1 and self.form in ("element", "html"),
            "steps": comparing and not self.limit,
            "marks": comparing,
        }

    def on_explain(self, shown: bool) -> None:
        figure = self.subject.figure._replace(answer=self._answer if shown else None)
        self.subject = self.subject.showing(figure)

    def on_compact(self, compact: bool) -> None:
        self.subject = self.subject._replace(compact=compact)

    def on_steps(self, steps: bool) -> None:
        self.subject = self.subject._replace(steps=steps)

    def on_marks(self, text: str) -> None:
        self.marks_text, self.marks_note = text, None
        wrong: WrongMarks = {}
        try:
            wrong = read_wrong_marks(self.subject.figure.rows, text.split())
        except WordleError as error:
            self.marks_note = error.message
        if text.strip() and not (wrong or self.marks_note):
            self.marks_note = Message("Those marks are right, so there is no wrong row to show.")
        self.subject = self.subject.showing(self.subject.figure._replace(wrong=wrong))

    def on_form(self, form: str) -> None:
        self.form = form

    def on_theme(self, theme: str) -> None:
        self.subject = self.subject._replace(theme=theme)
