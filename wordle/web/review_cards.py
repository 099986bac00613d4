"""The cards of a review."""

from wordle.rule.letters import capitals
from wordle.rule.phrases import count_of
from wordle.solver.possibilities import Possibilities
from wordle.solver.review import Review, Turn
from wordle.text.rows import colour_names as names
from wordle.web.board import Line, picture
from wordle.web.dom import Element, element

_BARS = 48


def summary_card(result: Review) -> Element:
    meaning = (
        "Skill is 100 for the engine’s best guess and 0 for a wasted turn. A guess that risks "
        "running out of turns scores low. Luck is 50 when the colours helped as expected."
    )
    ratings = _ratings(result.skill, result.luck)
    return _card(element("h2", "", "The whole game"), ratings, element("p", "muted", meaning))


def turn_card(number: int, turn: Turn) -> Element:
    left = f"{count_of(turn.before, 'word')} → {f'{turn.after:,}' if turn.after else 'solved'}"
    title = element("h2", "", f"{number}. ", element("bdi", "", capitals(turn.row.guess)))
    if turn.best == "".join(turn.row.guess):
        choice: list[Element] = ["The engine’s choice too."]
    else:
        lead = "As good as the engine’s choice, " if turn.skill == 100 else "The engine’s choice: "
        choice = [lead, _chip(turn.best)]
    return _card(
        element("div", "split", title, element("span", "muted", left)),
        _ratings(turn.skill, turn.luck),
        *([_candidates(turn)] if len(turn.candidates) > 1 else []),
        *(_chart(turn) if turn.before > 1 else ()),
        element("p", "", *choice),
    )


def possibilities_card(row: Possibilities) -> Element:
    squares = element(
        "div", "board", picture(Line((), row.marks)), role="img", aria_label=names(row.marks)
    )
    count = element("h2", "", count_of(row.total, "word") if row.total else "No listed word")
    more = row.total - len(row.likeliest)
    rest = [element("span", "muted", f"and {more:,} more")] if more else []
    chips = element("div", "chips", *map(_chip, row.likeliest), *rest)
    return _card(element("div", "split", squares, count), chips)


def _card(*parts: Element) -> Element:
    return element("section", "card", *parts)


def _chip(word: str) -> Element:
    return element("bdi", "chip", capitals(word))


def _candidates(turn: Turn) -> Element:
    label = element("span", "muted", "It could be")
    return element("div", "chips", label, *map(_chip, turn.candidates))


def _ratings(skill: int, luck: int) -> Element:
    cells = []
    for name, value in (("skill", skill), ("luck", luck)):
        gauge = element("span", f"gauge {name}", style=f"--value:{value}%")
        cells += [element("span", "", name.capitalize()), gauge, element("b", "", str(value))]
    return element("div", "ratings", *cells)


def _chart(turn: Turn) -> list[Element]:
    """A bar for each group, or for an even spread of them, with the player's own marked."""
    split, yours = turn.split, turn.split.index(turn.after)
    shown = sorted({yours, *(n * len(split) // _BARS for n in range(_BARS))})
    tallest = split[0] or 1
    bars = (
        element("i", "yours" * (at == yours), style=f"--value:{85 * split[at] / tallest:.0f}%")
        for at in shown
    )
    caption = (
        f"Your guess made {len(split):,} groups, and the largest had {count_of(tallest, 'word')}. "
        "The marked one held the answer."
        if len(split) > 1
        else "Your guess could not rule out any word."
    )
    return [element("div", "chart", *bars, aria_hidden="true"), element("p", "muted", caption)]
