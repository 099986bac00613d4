"""The parts of the views that the build draws, so that they show before Python starts."""

from collections.abc import Callable, Iterable

from wordle.app.edition import Edition
from wordle.app.play.addresses import play_address
from wordle.app.play.links import link_to
from wordle.game.puzzles import PUZZLES, Puzzle
from wordle.message import Message, Plural
from wordle.rule.language import ENGLISH
from wordle.rule.reasons import why
from wordle.rule.rules import CLASSIC, NO_LIMIT
from wordle.rule.scoring import row_for
from wordle.site import SOURCES
from wordle.site.views import VIEWS
from wordle.text.markup import escaped
from wordle.text.tile_markup import DrawnRow, reason_items, still_row

type Say = Callable[[Message], str]

# The fields' placeholders in index.html are these two words.
_EXAMPLE_ANSWER, _EXAMPLE_GUESS = ENGLISH.word("float"), ENGLISH.word("balsa")


def view_slots(edition: Edition, say: Say) -> dict[str, str]:
    example = row_for(_EXAMPLE_GUESS, answer=_EXAMPLE_ANSWER)
    reasons = [say(why(example, at, _EXAMPLE_ANSWER)) for at in range(len(example.marks))]
    titles = {name: puzzle.title or Message("One board") for name, puzzle in PUZZLES.items()}
    return {
        "tabs": "".join(f'<a href="#{v.name}">{escaped(say(v.tab))}</a>' for v in VIEWS),
        "example_row": still_row(DrawnRow.of(*example), chosen=len(reasons) - 1),
        "example_reason": escaped(reasons[-1]),
        "example_reasons": reason_items(example, reasons),
        "site_name": escaped(edition.title),
        "games": "".join(_game_link(puzzle, edition, say) for puzzle in PUZZLES.values()),
        "legend": (SOURCES / "static/views/legend.html").read_text("utf-8"),
        "lengths": length_options(edition, say),
        "puzzle_options": options((name, say(title)) for name, title in titles.items()),
    }


def length_options(edition: Edition, say: Say) -> str:
    labels = ((n, say(Plural("{count} letter", "{count} letters", n))) for n in edition.lengths)
    return options(labels, selected=edition.length)


def options(labels: Iterable[tuple[object, str]], selected: object = None) -> str:
    return "".join(
        f'<option value="{value}"{" selected" * (value == selected)}>{escaped(label)}</option>'
        for value, label in labels
    )


def _game_link(puzzle: type[Puzzle], edition: Edition, say: Say) -> str:
    """static/js/input/blank-boards.js draws its first boards from `data-shape`."""
    rows = CLASSIC.turns if puzzle.turns == NO_LIMIT else puzzle.turns
    address = escaped(link_to(play_address(puzzle)).removesuffix("?"))
    label = escaped(say(puzzle.title or Message("Daily")))
    return (
        f'<a href="{address}" data-game="{puzzle.name}" '
        f'data-shape="{puzzle.boards} {rows} {edition.length}">'
        f'<svg viewBox="0 0 24 24" aria-hidden="true">{_glyph(puzzle)}</svg>'
        f"<span>{label}</span></a>"
    )


def _glyph(puzzle: type[Puzzle]) -> str:
    """A block for each board, or a pair of horns for a puzzle that changes its mind."""
    if not puzzle.is_fixed:
        return '<path d="M3 3l5 5h8l5-5v14a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4z"/>'
    across = min(puzzle.boards, 2)
    width, height = 20 / across, 20 / (puzzle.boards // across)
    return "".join(
        f'<rect x="{3 + width * (at % across):g}" y="{3 + height * (at // across):g}" '
        f'width="{width - 2:g}" height="{height - 2:g}" rx="{min(3, height / 4):g}"/>'
        for at in range(puzzle.boards)
    )
