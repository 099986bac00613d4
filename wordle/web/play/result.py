"""Draws the panel after a game: the word and its meaning, the streak, and what to play next."""

from typing import Any

from wordle.app.controller import Link
from wordle.app.play.controller import PlayController
from wordle.app.play.ending import figures_of, next_games
from wordle.app.play.results import outcome, review_address
from wordle.message import Message
from wordle.rule.language import Word
from wordle.web.dom import element, fragment, language
from wordle.web.palette import say
from wordle.web.panel import Panel
from wordle.web.play.figures import draw_figures
from wordle.web.protocols import Element
from wordle.web.site import seconds_to_midnight
from wordle.words.meanings import Meaning


def draw_result(panel: Panel[Any], state: PlayController) -> None:
    session = state.session
    lesson, review = session and session.lesson, session and review_address(session.game)
    nothing = Message("There is no game at this address.")
    panel.write(".result h2", outcome(session.game) if session else nothing)
    panel.show('[data-action="share"]', session and not lesson)
    panel.show('[data-action="copy_summary"]', lesson)
    panel.show(".review", review and (not lesson or lesson.helps))
    panel.set(".review", "href", fragment(review) if review else None)
    panel.show(".record", session and not lesson)
    if session and not lesson:
        won_in = len(session.game.guesses) if session.game.won else 0
        draw_figures(panel, figures_of(state.lobby, session.record.series), won_in)
    links = next_games(state.lobby, session)
    panel.find(".next").replaceChildren(*(_offer(link, leads=bool(lesson)) for link in links))
    panel.write(".news", lesson.news() if lesson else None)
    draw_clock(panel, state)


def draw_meanings(panel: Panel[Any], meanings: list[tuple[Word, Meaning | None]]) -> None:
    panel.show(".meanings", meanings)
    panel.find(".meanings").replaceChildren(*(_meaning(*pair) for pair in meanings))


def draw_clock(panel: Panel[Any], state: PlayController) -> None:
    session = state.session
    waiting = session and session.game.over and state.day and state.lobby.today_is_done()
    panel.show(".countdown", waiting)
    if waiting:
        minutes, seconds = divmod(seconds_to_midnight(), 60)
        left = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        panel.write(".countdown", Message("Next word in {time}", time=left))


def _offer(link: Link, *, leads: bool) -> Element:
    classes = "button primary" if leads else "button"
    return element("a", classes, say(link.label), href=fragment(link.address))


def _meaning(word: Word, meaning: Meaning | None) -> Element:
    line = element("p", "", element("b", "", word.capitals, lang=language.code))
    if meaning:
        definition = element("span", "", meaning.definition, lang=language.code)
        line.append(" ", element("i", "", say(meaning.part_of_speech)), " ", definition)
    return line
