"""The page's entry point. It hands each command to the view or dialog that it is for."""

import json
from collections.abc import Coroutine
from importlib import import_module
from typing import Any

from pyscript.ffi import create_proxy

from wordle.app.controller import Command
from wordle.app.inbox import OPEN, RESUME, Inbox, obey
from wordle.web.dialogs.dialog import Licences, open_dialogs
from wordle.web.dom import host
from wordle.web.loader import load, text_asset
from wordle.web.tasks import Latest, spawn
from wordle.web.view import View


class Page:
    def __init__(self) -> None:
        self._views: dict[str, View[Any]] = {}
        self._inboxes: dict[str, Inbox] = {}
        self._shown = ""
        self._opening = Latest()
        self._action = Latest()

    def receive(self, text: str) -> None:
        """Takes a command from static/js/input/commands.js."""
        receiver, action, *values = json.loads(text)
        command = Command(action, tuple(values))
        # A button that is still loading its code must not act after the user has moved on.
        self._action.cancel()
        if action in (OPEN, RESUME):
            self._arrive(receiver, command)
        elif receiver in self._inboxes and self._inboxes[receiver].waiting:
            self._inboxes[receiver].add(command)
        else:
            self._obey(receiver, command)

    def unfinished(self) -> str:
        """The commands that would bring a reloaded page to where this one is."""
        commands = []
        for name, inbox in self._inboxes.items():
            own = inbox.unfinished(self._views[name].controller if name in self._views else None)
            commands += [[name, action, *values] for action, values in own]
        return json.dumps(commands)

    async def on_licences(self) -> None:
        Licences(await text_asset("licences"))

    async def on_settings(self) -> None:
        await load("settings")
        from wordle.web.dialogs.settings import SettingsDialog

        SettingsDialog()

    def on_export_history(self) -> None:
        spawn(_export_history())  # It opens nothing, so a later command need not cancel it.

    def _arrive(self, name: str, command: Command) -> None:
        if left := self._views.get(self._shown):
            left.leave()
        self._shown = name
        self._inboxes.setdefault(name, Inbox(name)).add(command)
        self._opening.run(self._open(name))

    async def _open(self, name: str) -> None:
        if name not in self._views:
            await load(name)
            self._views[name] = import_module(f"wordle.web.views.{name}").VIEW(host.rootOf(name))
        view = self._views[name]
        await self._inboxes[name].deliver(view.controller)
        host.stopWaiting()
        view.forget()
        view.opened()
        view.refresh()
        host.showReady()

    def _obey(self, receiver: str, command: Command) -> None:
        """A command that a dialog has no method for goes to the view, and then to the page."""
        dialog, view = open_dialogs.get(receiver), self._views.get(self._shown)
        if self._shown not in self._inboxes or self._inboxes[self._shown].waiting:
            view = None
        owners = [owner for panel in (dialog, view) if panel for owner in (panel, panel.controller)]
        if isinstance(result := obey(command, *owners, self), Coroutine):
            self._action.run(result)
        for panel in [*open_dialogs.values(), view]:
            if panel:
                panel.refresh()


async def _export_history() -> None:
    await load("play")
    from wordle.web.dialogs.statistics import download_history

    download_history()


def start() -> None:
    page = Page()
    host.connect(create_proxy(page.receive), create_proxy(page.unfinished))
    host.started()
