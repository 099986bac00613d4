"""From an address to a session, and from a game to its name and link."""

from datetime import date
from functools import cache

from pyscript import window

from wordle.errors import PuzzleError
from wordle.game.challenge import read_challenge
from wordle.game.lobby import Lobby, Moment
from wordle.game.saves import Saves
from wordle.game.session import Session
from wordle.game.state import Game
from wordle.rule.letters import tiles
from wordle.rule.phrases import listed
from wordle.web import browser
from wordle.web.address import Address, fragment
from wordle.web.browser import edition
from wordle.web.loader import text_asset
from wordle.words.schedule import Schedule, parse_day

saves = Saves(browser.store)
lobby = Lobby(saves, lambda: Moment(browser.today(), int(window.Date.now())))

_SHORT_LIST = 50
_parse_schedule = cache(Schedule.parse)


async def schedule() -> Schedule:
    return _parse_schedule(await text_asset("daily"))


async def open_session(at: Address) -> Session:
    checked = True
    if at.has("puzzle"):
        challenge = read_challenge(at.get("puzzle"))
        game, checked = lobby.challenge(challenge), challenge.listed
    elif at.has("practice"):
        length = _practice_length(at.get("practice"))
        answers = (await browser.lexicon(length)).answers
        game = lobby.practice(length, at.get("game"), answers, window.Math.random())
    else:
        day = parse_day(at.get("day")) if at.has("day") else browser.today()
        game = lobby.daily(day, await schedule())
    checked = checked and game.length not in edition.any_guess
    words = (await browser.lexicon(game.length)).weights if checked else None
    session = Session(game, saves, words or None, edition.symbols)
    session.set_mode(lobby.preferred_mode)
    return session


def _practice_length(text: str) -> int:
    if text and text not in map(str, edition.lengths):
        raise PuzzleError(f"Practice words have {listed(edition.lengths, 'or')} letters.")
    return int(text or edition.length)


async def next_length(game: Game | None) -> int:
    """For the next practice game. A short list of mixed lengths is practised as a whole."""
    if not (game and game.kind == "practice"):
        return edition.length
    if not game.over or len((await browser.lexicon(game.length)).answers) > _SHORT_LIST:
        return game.length
    words = (await schedule()).eras[-1].words
    others = [word for word in words if word != game.answer] or words
    return len(tiles(others[int(window.Math.random() * len(others))]))


def parameters(game: Game) -> list[tuple[str, str]]:
    """Those of the address that reopens exactly this game."""
    if game.kind == "practice":
        return [("practice", str(game.length)), ("game", game.ref)]
    return [("day" if game.kind == "daily" else "puzzle", game.ref)]


async def name(game: Game) -> str:
    """As it is shared: a daily game's number, or else its kind."""
    if game.kind != "daily":
        return game.kind
    return f"{(await schedule()).number(date.fromisoformat(game.ref)):,}"


def invitation(token: str, *, labelled: bool = False) -> str:
    """A link if the site has a public address, and otherwise the code."""
    if site := browser.public_address():
        return site + fragment("play", [("puzzle", token)])
    return f"Puzzle code: {token}" if labelled else token
