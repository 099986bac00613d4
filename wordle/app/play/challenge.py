"""The Challenge dialog: makes a puzzle for a friend, or opens one of theirs."""

from wordle.app.address import Address
from wordle.app.controller import Controller
from wordle.app.play.addresses import pasted_challenge
from wordle.app.play.controller import PlayController
from wordle.app.play.links import challenge_address
from wordle.app.play.results import invitation, link_or_code
from wordle.errors import WordleError
from wordle.message import Joined, Message
from wordle.saves.record import ChallengeId, Kind, Series
from wordle.words.challenge import Challenge, challenge_word


class ChallengeController(Controller):
    """A new one is made each time that the dialog opens, so the next player finds no word in it."""

    def __init__(self, play: PlayController) -> None:
        super().__init__()
        self._play, self._site = play, play.site
        self.word = self.code = ""
        self.any_guess = False  # The maker's choice, for a listed word.
        self.can_be_listed = False
        self.challenge: Challenge | None = None
        self.note: Message | None = None
        self.refusal: Message | None = None
        self.earlier = self._earlier_challenge()

    @property
    def link_or_code(self) -> str:
        return link_or_code(self.challenge.token, self._site) if self.challenge else ""

    def share_text(self) -> Message | None:
        site = self._site
        how = None if site.public_address else Message("Guess my word: paste this into Play.")
        return self.challenge and Joined([how, invitation(self.challenge.token, site)], "\n")

    def on_word(self, text: str) -> None:
        # The last word's link must not be shared while a list loads.
        self.word, self.challenge = text, None
        self.begin(self._make)

    def on_any_guess(self, any_guess: bool) -> None:
        self.any_guess = any_guess
        self.on_word(self.word)

    def on_code(self, text: str) -> None:
        self.code, self.refusal = text, None

    def on_accept(self) -> None:
        try:
            self._play.destination = pasted_challenge(self.code, self._site.edition.added_language)
        except WordleError as error:
            self.refusal = error.message

    def on_try(self) -> None:
        if self.challenge:
            lobby = self._play.lobby
            if not (record := lobby.challenge(self.challenge)).over:
                lobby.saves.save(record._replace(own=True))
            self._play.destination = challenge_address(self.challenge.token)

    def on_go_back(self) -> None:
        self._play.destination = self.earlier

    def _earlier_challenge(self) -> Address | None:
        """The one that the player left, unless a challenge is on the board now."""
        lobby, session = self._play.lobby, self._play.session
        if session and isinstance(session.record.id, ChallengeId):
            return None
        saved = map(
            lobby.address_of, lobby.saves.unfinished(Series(Kind.CHALLENGE, lobby.variant()))
        )
        return self._play.last_challenge or next(saved, None)

    async def _make(self) -> None:
        try:
            word = challenge_word(self.word, self._site.language)
        except WordleError as error:
            self.note, self.can_be_listed = error.message if self.word else None, False
            return
        lexicon = await self._site.lexicon(word.length)
        listed = word.key in lexicon.weights
        self.can_be_listed = listed and word.length not in self._site.edition.any_guess
        self.challenge = Challenge.on(lexicon.respelled(word), listed=listed and not self.any_guess)
        notes = []
        if not self.can_be_listed:
            notes.append(Message("Any guess of that length will be accepted."))
        if not self._site.public_address:
            notes.append(
                Message("This copy is not on the web, so your friend pastes a code into Play.")
            )
        self.note = Joined(notes)
