"""What the line beside the board says as a game opens."""

from wordle.app.controller import Link, Note
from wordle.app.play.lobby import Lobby
from wordle.app.play.session import Session
from wordle.message import Message, Plural
from wordle.saves.record import DailyId


def greeting(session: Session, lobby: Lobby) -> Note:
    game, link = session.game, _link_to_yesterday(session, lobby)
    if session.takes_any_guess and not game.over:
        free = Plural(
            "In this game, any {count} letter is accepted as a guess.",
            "In this game, any {count} letters are accepted as a guess.",
            game.answer.length,
        )
        return Note(free, link=link)
    if game.guesses:
        return Note(Message("Tap or point at a tile to see why it has its colour."))
    return Note(None if link or game.over else game.puzzle.introduction, link=link)


def _link_to_yesterday(session: Session, lobby: Lobby) -> Link | None:
    """A daily game with no guess yet offers yesterday's, if that was left unfinished."""
    if session.game.guesses or not isinstance(session.record.id, DailyId):
        return None
    earlier = lobby.yesterday_unfinished(session.record.puzzle)
    return Link(Message("Finish yesterday’s game"), lobby.address_of(earlier)) if earlier else None
