"""The Challenge dialog."""

from wordle.app.play.challenge import ChallengeController
from wordle.app.play.links import challenge_address, link_to
from wordle.message import Message
from wordle.web.dialogs.dialog import Dialog
from wordle.web.dom import language
from wordle.web.loader import load
from wordle.web.palette import say
from wordle.web.sharing import share
from wordle.web.site import site


class ChallengeDialog(Dialog[ChallengeController]):
    name = "challenge"

    def draw(self) -> None:
        state = self.controller
        self.write(".note", state.note)
        self.write(".refusal", state.refusal)
        self.write('[for="made"]', Message("Link") if site.public_address else Message("Code"))
        self.find("#made").value = state.link_or_code
        self.show(".field.made", state.challenge)
        self.show(".actions.made", state.challenge)
        self.show(".switch", state.can_be_listed)
        self.show(".resume", state.earlier)

    async def on_share(self) -> None:
        await share(say(self.controller.share_text()))

    async def on_embed(self) -> None:
        await load("embedding")
        from wordle.text import subject
        from wordle.web.dialogs.embed import EmbedDialog

        if challenge := self.controller.challenge:
            link = link_to(challenge_address(challenge.token), language=site.edition.added_language)
            length = language.word(challenge.answer).length
            EmbedDialog(subject.challenge(challenge.token, length, link))
