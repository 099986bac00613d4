"""The Check view."""

from wordle.app.check import CheckController
from wordle.web.dom import document, host
from wordle.web.protocols import Element
from wordle.web.sandbox import SandboxRunner
from wordle.web.sharing import copy
from wordle.web.site import site
from wordle.web.tasks import spawn
from wordle.web.view import View
from wordle.web.views.check_result import result_parts

_CHECK, _STOP, _RESTORE = (f'[data-action="{name}"]' for name in ("check", "stop", "restore"))


class CheckView(View[CheckController]):
    def __init__(self, root: Element) -> None:
        runner = SandboxRunner(root.querySelector("progress"))
        super().__init__(root, CheckController(site, runner))
        self._editor = spawn(self._upgrade_editor())

    def draw(self) -> None:
        state = self.controller
        self.fill(code=state.code)
        self._draw_verdict()
        if not state.job and document.activeElement == self.find(_STOP):
            self.find(_CHECK).focus()  # Stop is about to be hidden.
        self.show("progress", state.job)
        self.show(_STOP, state.job)
        self.show(_RESTORE, state.other_draft and not state.job)

    def on_choose(self, function: str) -> None:
        self.tell("choose", function)
        self.find(_CHECK).focus()

    async def on_copy_test(self) -> None:
        if (verdict := self.controller.verdict) is not None and verdict.test:
            await copy(verdict.test)

    async def _upgrade_editor(self) -> None:
        await host.upgradeEditor(self.find("textarea"))

    def _draw_verdict(self) -> None:
        verdict, is_outdated = self.controller.verdict, self.controller.is_outdated
        shown = verdict is not None  # A verdict is false unless the function is right.
        self.show(".promise", not shown)
        self.show(".verdict", shown)
        self.set(".verdict", "class", "verdict card outdated" if is_outdated else "verdict card")
        if not self.changed("verdict", verdict):
            return
        self.find(".verdict").replaceChildren(*result_parts(verdict) if verdict is not None else ())
        self.set(".verdict", "data-verdict", None if verdict is None else verdict.status)
        if shown and not is_outdated:
            self.find(".verdict").querySelector("h2").scrollIntoView(block="nearest")


VIEW = CheckView
