"""What is said about a game: how it ended, and the spoiler-free text that is shared."""

from wordle.app.address import Address
from wordle.app.play.addresses import play_address
from wordle.app.play.links import challenge_address, link_to
from wordle.app.play.lobby import Lobby
from wordle.app.play.session import Session
from wordle.app.site import Site
from wordle.game import Game
from wordle.game.boards import Board
from wordle.message import Joined, Message, Plural, all_of
from wordle.rule.rules import Mode
from wordle.rule.scoring import CORRECT, SQUARES
from wordle.saves.record import ChallengeId, DailyId, PracticeId
from wordle.text.rows import emoji, spoken
from wordle.words.challenge import Challenge
from wordle.words.dates import spelled


def outcome(game: Game) -> Message | None:
    if not game.over:
        return None
    count = len(game.guesses)
    if game.won and len(game.boards) > 1:
        return Plural(
            "You got them all in {count} guess.", "You got them all in {count} guesses.", count
        )
    if game.won:
        return Plural("You got it in {count} guess.", "You got it in {count} guesses.", count)
    pairs = zip(game.answers, game.boards, strict=True)
    missed = [answer.capitals for answer, board in pairs if not board.solved]
    if len(game.boards) > 1:
        told = Message("You missed {words}.", words=all_of(missed))
    else:
        told = Message("The word was {word}.", word=missed[0])
    return Joined([Message("You gave up.") if game.resigned else None, told])


def last_turn_spoken(game: Game) -> Message:
    """What a screen reader says after a guess."""
    if len(game.boards) == 1:
        return Joined([spoken(game.rows[-1]), None if game.over else words_left(game)])
    return Joined(
        Message("Board {number} is solved.", number=number)
        if board.solved
        else Message("Board {number}: {row}", number=number, row=spoken(board[-1]))
        for number, board in enumerate(game.boards, 1)
        if len(board) == len(game.guesses)
    )


def words_left(game: Game) -> Message | None:
    left = game.puzzle.words_left
    return None if left is None else Plural("{count} word left", "{count:,} words left", left)


def review_address(game: Game) -> Address | None:
    """Review judges a finished game on one word that was there from the start."""
    if not (game.over and game.guesses and game.puzzle.is_fixed and len(game.boards) == 1):
        return None
    guesses = [("guess", guess) for guess in game.guesses]
    return Address("review", [("answer", game.answer), *guesses, ("mode", game.mode)])


def link_or_code(token: str, site: Site) -> str:
    """A link if the site has a public address, and otherwise the link's end."""
    link = link_to(challenge_address(token), site.public_address, site.edition.added_language)
    return link if site.public_address else link.partition("=")[2]


def invitation(token: str, site: Site) -> Message:
    text = link_or_code(token, site)
    return Joined([text]) if site.public_address else Message("Puzzle code: {code}", code=text)


def shared_result(lobby: Lobby, session: Session, squares: str = SQUARES) -> Message:
    """The result of the game on the board, with a way for others to play the same puzzle."""
    game, record, hints = session.game, session.record, session.record.hint_count
    day = record.id.day if isinstance(record.id, DailyId) else record.begun
    about = [
        lobby.site.edition.signature,
        _kind(session),
        game.puzzle.title,
        spelled(day, short=True),
    ]
    tally = game.tally if game.won else f"X/{game.tally.partition('/')[2]}"
    helped = Plural("({count} hint)", "({count} hints)", hints) if hints else None
    score = Joined([tally + ("" if game.mode is Mode.NORMAL else "*"), helped])
    if len(game.boards) == 1:
        grid = emoji(game.rows, squares)
    else:
        grid = "\n".join(_board_line(board, squares) for board in game.boards)
    parts = [Joined([*about, score], " · "), grid, _way_to_play(lobby, session)]
    return Joined(filter(None, parts), "\n\n")


def _kind(session: Session) -> Message | None:
    if isinstance(session.record.id, ChallengeId):
        return Message("Challenge")
    is_practice = isinstance(session.record.id, PracticeId) and session.game.puzzle.is_fixed
    return Message("Practice") if is_practice else None


def _board_line(board: Board, squares: str) -> str:
    """A square for each turn that the board took."""
    if not board.solved:
        return f"{'⬜' * len(board)} X".strip()
    return f"{'⬜' * (len(board) - 1)}{squares[CORRECT]} {len(board)}"


def _way_to_play(lobby: Lobby, session: Session) -> Message | str:
    site, game, puzzle_id = lobby.site, session.game, session.record.id
    if isinstance(puzzle_id, ChallengeId):
        return invitation(puzzle_id.token, site)
    if not game.puzzle.is_fixed:
        address = play_address(type(game.puzzle), practice=game.answer.length)
    elif isinstance(puzzle_id, PracticeId) and len(game.boards) == 1:
        return invitation(Challenge.on(game.answer, listed=not session.takes_any_guess).token, site)
    else:
        address = lobby.address_of(session.record)
    base = site.public_address
    return base and link_to(address, base, site.edition.added_language)
