"""What is said about a game: how it ended, and the spoiler-free text that is shared."""

from wordle.app.address import Address
from wordle.app.play.addresses import challenge_address, day_address, link_to
from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.game import Game
from wordle.message import Joined, Message, Plural
from wordle.rule.rules import Mode
from wordle.rule.scoring import SQUARES
from wordle.saves.record import ChallengeId, DailyId, PracticeId
from wordle.text.rows import emoji


def outcome(game: Game) -> Message | None:
    if game.won:
        return Plural(
            "You got it in {count} guess.", "You got it in {count} guesses.", len(game.rows)
        )
    if game.resigned:
        return Message("You gave up. The word was {word}.", word=game.answer.capitals)
    return Message("The word was {word}.", word=game.answer.capitals) if game.over else None


def review_address(game: Game) -> Address:
    guesses = [("guess", guess) for guess in game.guesses]
    return Address("review", [("answer", game.answer), *guesses, ("mode", game.mode)])


def invitation(token: str, site_address: str) -> Message:
    """A link if the site has a public address, and otherwise the code."""
    if site_address:
        return Joined([link_to(challenge_address(token), site_address)])
    return Message("Puzzle code: {token}", token=token)


def share_text(
    game: Game, name: Message, hints: int, link: Message | str, squares: str = SQUARES
) -> Message:
    score = f"{len(game.guesses) if game.won else 'X'}/{game.rules.turns}"
    star = "" if game.mode is Mode.NORMAL else "*"
    helped = Plural("({count} hint)", "({count} hints)", hints) if hints else None
    heading = Joined([name, score + star, helped])
    return Joined(filter(None, [heading, emoji(game.rows, squares), link]), "\n\n")


def shared_result(site: Site, session: Session, number: int, squares: str = SQUARES) -> Message:
    """The result of the game on the board, with a way for others to play the same puzzle.

    `number` is a daily game's number.
    """
    title, address = site.edition.title, site.public_address
    link: Message | str = ""
    match session.record.id:
        case DailyId(day):
            name = Message("{title} {number:,}", title=title, number=number)
            link = address and link_to(day_address(day), address)
        case PracticeId():
            name = Message("{title} practice", title=title)
        case ChallengeId(token):
            name, link = Message("{title} challenge", title=title), invitation(token, address)
    return share_text(session.game, name, session.record.hint_count, link, squares)
