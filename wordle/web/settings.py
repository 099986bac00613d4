"""The Settings dialog. static/js/boot/look.js applies what it stores on the next visit."""

from pyscript import document

from wordle.web.browser import store
from wordle.web.dom import Event, listen
from wordle.web.notices import Dialog


class Settings(Dialog):
    name = "settings"

    def __init__(self) -> None:
        super().__init__()
        listen(self.root, "change", self._changed)

    def open(self) -> None:
        look = document.documentElement
        self.find("#theme").value = look.getAttribute("data-theme") or ""
        self.find("#contrast").checked = bool(look.getAttribute("data-contrast"))
        super().open()

    def _changed(self, event: Event) -> None:
        field = event.target
        value = field.value if field.id == "theme" else "on" * field.checked
        document.documentElement.setAttribute(f"data-{field.id}", value)
        store.put(field.id, value)
