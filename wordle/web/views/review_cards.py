"""The cards of a review."""

from wordle.message import Message, Number, Plural
from wordle.rule.language import Word
from wordle.solver.possibilities import Possibilities
from wordle.solver.review import Review, Turn
from wordle.text.rows import colour_names
from wordle.text.tile_markup import DrawnRow
from wordle.web.board import picture
from wordle.web.dom import element, parsed
from wordle.web.palette import say
from wordle.web.protocols import Element

_BARS = 48
_MEANING = Message(
    "Skill is 100 for the engine’s best guess and 0 for a wasted turn. A guess that risks "
    "running out of turns scores low. Luck is 50 when the colours helped as expected."
)


def summary_card(result: Review) -> Element:
    title = element("h2", "", say(Message("The whole game")))
    return _card(title, _ratings(result.skill, result.luck), _muted("p", _MEANING))


def turn_card(number: int, turn: Turn) -> Element:
    title = element("h2", "", f"{number}. ", element("bdi", "", turn.row.guess.capitals))
    after = Number(turn.after) if turn.after else Message("solved")
    left = Plural("{count} word → {after}", "{count:,} words → {after}", turn.before, after=after)
    return _card(
        element("div", "split", title, _muted("span", left)),
        _ratings(turn.skill, turn.luck),
        *([_candidates(turn)] if len(turn.candidates) > 1 else []),
        *(_chart(turn) if turn.before > 1 else ()),
        _engines_choice(turn),
    )


def possibilities_card(row: Possibilities) -> Element:
    drawn, label = picture(DrawnRow(marks=row.marks)), say(colour_names(row.marks))
    squares = element("div", "board", drawn, role="img", aria_label=label)
    count = Plural("{count} word", "{count:,} words", row.total)
    title = element("h2", "", say(count if row.total else Message("No listed word")))
    more = row.total - len(row.likeliest)
    rest = [_muted("span", Message("and {count:,} more", count=more))] if more else []
    chips = element("div", "chips", *map(_chip, row.likeliest), *rest)
    return _card(element("div", "split", squares, title), chips)


def _card(*parts: Element) -> Element:
    return element("section", "card", *parts)


def _muted(tag: str, message: Message) -> Element:
    return element(tag, "muted", say(message))


def _chip(word: Word) -> Element:
    return element("bdi", "chip", word.capitals)


def _engines_choice(turn: Turn) -> Element:
    if turn.best.key == turn.row.guess.key:
        return element("p", "", say(Message("The engine’s choice too.")))
    as_good, better = Message("As good as the engine’s choice:"), Message("The engine’s choice:")
    return element("p", "", say(as_good if turn.skill == 100 else better), " ", _chip(turn.best))


def _candidates(turn: Turn) -> Element:
    label = _muted("span", Message("It could be"))
    return element("div", "chips", label, *map(_chip, turn.candidates))


def _ratings(skill: int, luck: int) -> Element:
    cells = []
    for style, name, value in (("skill", Message("Skill"), skill), ("luck", Message("Luck"), luck)):
        gauge = element("span", f"gauge {style}", style=f"--value:{value}%")
        cells += [element("span", "", say(name)), gauge, element("b", "", str(value))]
    return element("div", "ratings", *cells)


def _chart(turn: Turn) -> list[Element]:
    """A bar for each group, or for an even spread of them, with the player's own marked."""
    split, yours = turn.split, turn.split.index(turn.after)
    shown = sorted({yours, *(n * len(split) // _BARS for n in range(_BARS))})
    tallest = split[0] or 1
    # A call into the browser is slow, so the bars go in as one piece of markup.
    bars = "".join(
        f'<i class="{"yours" * (at == yours)}" style="--value:{85 * split[at] // tallest}%"></i>'
        for at in shown
    )
    caption: Message = Plural(
        "Your guess made {groups:,} groups, and the largest had {count} word. "
        "The marked one held the answer.",
        "Your guess made {groups:,} groups, and the largest had {count:,} words. "
        "The marked one held the answer.",
        tallest,
        groups=len(split),
    )
    if len(split) == 1:
        caption = Message("Your guess could not rule out any word.")
    return [parsed(f'<div class="chart" aria-hidden="true">{bars}</div>'), _muted("p", caption)]
