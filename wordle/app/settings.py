"""The Settings dialog. static/js/boot/look.js applies what it stores before the first paint."""

from wordle.app.controller import Controller
from wordle.saves.store import Store


class SettingsController(Controller):
    def __init__(self, store: Store, theme: str, high_contrast: bool) -> None:
        super().__init__()
        self._store, self.theme, self.high_contrast = store, theme, high_contrast

    def on_theme(self, theme: str) -> None:
        self.theme = theme
        self._store.put("theme", theme)

    def on_contrast(self, high_contrast: bool) -> None:
        self.high_contrast = high_contrast
        self._store.put("contrast", "on" if high_contrast else "")
