"""The page's entry point: shows the view that the address names."""

from pyscript import document, window

import wordle.web.compare  # noqa: F401  (in the first bundle, so it needs no download)
from wordle.web import address
from wordle.web.dom import Event, host, listen, plain, route_actions
from wordle.web.loader import text_asset, web_module
from wordle.web.notices import Dialog
from wordle.web.tasks import Latest
from wordle.web.view import View


class Licences(Dialog):
    name = "licences"


class App:
    def __init__(self) -> None:
        self._views: dict[str, View] = {}
        self._opening = Latest()
        route_actions(document.body, self)
        listen(window, "popstate", lambda _: self.open())
        listen(document.body, "click", self._follow_link)

    def open(self) -> None:
        address.drop_pending_write()
        address.last_places[address.Address().view] = window.location.hash
        Dialog.close_all()
        for view in self._views.values():
            view.leave()
        self._opening.run(self._show())

    async def on_licences(self) -> None:
        Licences.shared().find("pre").textContent = await text_asset("licences")
        Licences.shared().open()

    async def on_settings(self) -> None:
        (await web_module("settings")).Settings.shared().open()

    async def _show(self) -> None:
        at = address.Address()
        if at.view not in self._views:
            module = await web_module(at.view)
            self._views[at.view] = module.VIEW(host.showView())
        await self._views[at.view].show(at)
        host.replay()
        host.showReady()

    def _follow_link(self, event: Event) -> None:
        link = event.target.closest('a[href^="#"]')
        if not (link and plain(event)):
            return
        target = link.getAttribute("href")
        resumed = link.matches("nav a:not([aria-current])") and address.last_places.get(target[1:])
        if resumed or address.embedded():
            event.preventDefault()
            address.go(resumed or target)


def start() -> None:
    App().open()
    host.started()
