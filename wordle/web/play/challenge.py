"""The Challenge dialog: makes a puzzle for a friend, or opens one of theirs."""

from wordle.errors import WordleError
from wordle.game.challenge import Challenge, challenge_word, read_challenge
from wordle.rule.letters import tiles
from wordle.web import address, browser, notices
from wordle.web.dom import Element, Event, listen, set_text
from wordle.web.loader import web_module
from wordle.web.play.puzzles import invitation
from wordle.web.tasks import Latest


def play(token: str) -> None:
    address.go(address.fragment("play", [("puzzle", token)]))


class ChallengeDialog(notices.Dialog):
    name = "challenge"

    def __init__(self) -> None:
        super().__init__()
        self._token = self._left = ""
        self._making = Latest()
        self._word: Element = self.find("#secret")
        listen(self._word, "input", lambda _: self._making.run(self._make()))
        listen(self.find("#code"), "keydown", self._keyed)
        listen(self.find("#made"), "focus", lambda event: event.target.select())

    def show(self, left: str) -> None:
        """`left` is the token of a challenge that the player has moved on from, if any."""
        self._left = left
        self.find(".resume").hidden = not left
        self.open()

    def closed(self) -> None:
        """The next player at this screen must not find the word here."""
        self._making.cancel()
        self._word.value = ""
        self._draw("", "")

    def on_resume(self) -> None:
        play(self._left)

    async def on_share(self) -> None:
        how = "" if browser.public_address() else "Guess my word: paste this into Play.\n"
        await notices.share(how + invitation(self._token, labelled=True))

    async def on_embed(self) -> None:
        embedding = await web_module("embedding")
        if self._token:  # Still, after that wait.
            length = len(tiles(read_challenge(self._token).answer))
            embedding.EmbedDialog.shared().show_challenge(self._token, length)

    def on_try(self) -> None:
        play(self._token)

    def on_accept(self) -> None:
        try:
            token = read_challenge(self.find("#code").value).token
        except WordleError as error:
            set_text(self.find(".refusal"), str(error))
            return
        set_text(self.find(".refusal"), "")
        play(token)

    def _keyed(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()
            event.stopPropagation()
            self.on_accept()

    async def _make(self) -> None:
        try:
            word = challenge_word(self._word.value)
        except WordleError as error:
            self._draw("", str(error) if self._word.value else "")
            return
        self._draw_link("")  # The last word's link must not be shared while a list loads.
        listed = word in (await browser.lexicon(len(tiles(word)))).weights
        checked = listed and len(tiles(word)) not in browser.edition.any_guess
        note = "" if checked else "Any guess of that length will be accepted. "
        if not browser.public_address():
            note += "This copy is not on the web, so your friend pastes a code into Play."
        self._draw(Challenge(word, listed).token, note)

    def _draw(self, token: str, note: str) -> None:
        set_text(self.find(".note"), note)
        self._draw_link(token)

    def _draw_link(self, token: str) -> None:
        self._token = token
        self.find('[for="made"]').textContent = "Link" if browser.public_address() else "Code"
        self.find("#made").value = token and invitation(token)
        for part in self.root.querySelectorAll(".made"):
            part.hidden = not token
