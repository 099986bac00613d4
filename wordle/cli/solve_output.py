"""The parts of `wordle solve`'s output that one board and several have in common."""

from collections.abc import Sequence

from wordle.app.solve import withheld_notice
from wordle.message import Joined, Message, Plural
from wordle.solver.advice import WordsLeft
from wordle.solver.position import Suggestion
from wordle.text.numbers import percent


def words_record(words: WordsLeft) -> dict[str, object]:
    return words._asdict() | {"withheld": len(words.withheld)}


def words_lines(words: WordsLeft, *, listed: bool) -> list[object]:
    summary: list[Message] = [Plural("{count} word left.", "{count:,} words left.", words.left)]
    if listed:
        shown = " ".join(word.capitals for word in words.likeliest)
        summary.append(Message("Likeliest: {words}", words=shown))
    lines: list[object] = [Joined(summary)]
    if words.withheld:
        lines.append(Joined([withheld_notice(words), Message("To see all, add --show-withheld.")]))
    return lines


def suggestion_lines(suggestions: Sequence[Suggestion]) -> list[object]:
    lines: list[object] = ["", Message("Guess     Expected left  Worst case  Chance")]
    for word, left, worst, chance in suggestions:
        lines.append(f"{word.capitals:<9} {left:>13.1f} {worst:>11} {percent(chance):>7}")
    return lines
