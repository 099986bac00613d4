"""The Settings dialog."""

from wordle.app.settings import SettingsController
from wordle.web.dialogs.dialog import Dialog
from wordle.web.dom import document
from wordle.web.palette import palette
from wordle.web.site import site


class SettingsDialog(Dialog[SettingsController]):
    name = "settings"

    def __init__(self) -> None:
        theme = document.documentElement.getAttribute("data-theme") or ""
        super().__init__(SettingsController(site.store, theme, palette.high_contrast))

    def draw(self) -> None:
        theme, high_contrast = self.controller.theme, self.controller.high_contrast
        self.fill(theme=theme, contrast=high_contrast)
        document.documentElement.setAttribute("data-theme", theme)
        document.documentElement.setAttribute("data-contrast", "on" if high_contrast else "")
        if high_contrast != palette.high_contrast:
            palette.use(high_contrast)
