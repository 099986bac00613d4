"""The parts of a verdict, in words. The page arranges them, and `report` joins them as text."""

from wordle.checker.sentences import MISTAKES, sentence
from wordle.checker.verdict import SHAPES, Example, Verdict
from wordle.message import Joined, Message, one_of
from wordle.rule.language import ENGLISH
from wordle.rule.names import COLOURS
from wordle.rule.reasons import why
from wordle.rule.scoring import Row
from wordle.text.rows import digits, terminal

YOURS, TRUTH, TEST = Message("Yours"), Message("Truth"), Message("A test to paste:")


def headline(verdict: Verdict) -> Message:
    name = verdict.function
    if verdict.status == "unchecked":
        return Message("Could not be checked.")
    if not name and verdict.right:
        return Message("Right: it colours every pair that was tried correctly.")
    if not name:
        return Message("Wrong: it colours some pairs incorrectly.")
    if verdict.right:
        return Message("Right: {name} colours every pair that was tried correctly.", name=name)
    return Message("Wrong: {name} colours some pairs incorrectly.", name=name)


def example_lines(example: Example) -> list[Message]:
    """The pair, and the reason for its first wrong tile. These go with the two rows of tiles."""
    answer, guess = ENGLISH.word(example.answer), ENGLISH.word(example.guess)
    lines = [Message("Answer {a}, guess {g}.", a=answer.capitals, g=guess.capitals)]
    if example.got:
        place = next(at for at, mark in enumerate(example.got) if mark != example.expected[at])
        reason = why(Row(guess, example.expected), place, answer)
        lines.append(Message("In place {place}, {reason}", place=place + 1, reason=reason))
    elif example.output:
        lines.append(Message("It gave {output}.", output=example.output))
    return lines


def findings(verdict: Verdict) -> list[Message]:
    """The causes, the mistake and how often it shows, or else what "right" covers."""
    lines = [sentence(cause) for cause in verdict.causes]
    if verdict.choices:
        lines.append(Message("Choose one function: {names}.", names=one_of(verdict.choices)))
    if verdict.mistake:
        about = {"name": verdict.mistake, "advice": MISTAKES[verdict.mistake]}
        lines.append(Message("The mistake ({name}): {advice}", **about))
    return lines + _coverage(verdict)


def reading(verdict: Verdict) -> list[Message]:
    """The argument order and the legend under which the verdict holds."""
    lines = [sentence(item) for item in verdict.reading]
    if verdict.legend:
        tiles = (
            Message("{text} is {colour}", text=text or Message("nothing"), colour=colour)
            for text, colour in zip(verdict.legend, COLOURS, strict=True)
        )
        lines.append(Message("Legend: {tiles}.", tiles=Joined(tiles, ", ")))
    return lines


def remarks(verdict: Verdict) -> list[Message]:
    return [sentence(remark) for remark in verdict.remarks]


def report(verdict: Verdict) -> Message:
    """The whole verdict as plain text."""
    test = [TEST, Joined([verdict.test])] if verdict.test else []
    example = _example_text(verdict.example) if verdict.example else []
    parts = [[headline(verdict)], example, findings(verdict), reading(verdict), remarks(verdict)]
    return Joined((Joined(lines, "\n") for lines in [*parts, test] if lines), "\n\n")


def summary(verdict: Verdict) -> Message:
    """The headline, with the example and the mistake, or else with the first cause."""
    example, parts = verdict.example, [headline(verdict)]
    if example and example.got:
        parts += example_lines(example)[:1]
        marks = {"got": digits(example.got), "true": digits(example.expected)}
        parts.append(Message("It gives {got}, and the truth is {true}.", **marks))
    elif example:
        parts += example_lines(example)
    if verdict.mistake:
        parts.append(Message("The mistake is {name}.", name=verdict.mistake))
    return Joined([*parts, *map(sentence, verdict.causes[:1])])


def _example_text(example: Example) -> list[Message]:
    guess, (pair, *reasons) = ENGLISH.word(example.guess), example_lines(example)
    rows = (
        Joined([label, terminal(Row(guess, marks), colour=False).rstrip()], "  ")
        for label, marks in ((YOURS, example.got), (TRUTH, example.expected))
        if marks
    )
    return [pair, *rows, *reasons]


def _coverage(verdict: Verdict) -> list[Message]:
    counts = {"shapes": SHAPES, "real": verdict.real_pairs, "wrong": verdict.wrong_shapes}
    if verdict.right:
        covered = Message(
            "It passed one pair for each of the {shapes:,} ways in which ten letters can be "
            "equal. That covers every five-letter pair, if it treats all letters alike. To test "
            "that, it also passed over {real:,} pairs of real words.",
            **counts,
        )
        return [covered]
    if verdict.wrong_shapes is None or verdict.status == "unchecked":
        return []
    often = Message(
        "It is wrong on {wrong:,} of the {shapes:,} ways in which ten letters can be equal, and "
        "on {missed:,} of {real:,} sampled pairs of real words ({share:.1%}).",
        missed=verdict.wrong_real_pairs,
        share=verdict.wrong_real_pairs / max(verdict.real_pairs, 1),
        **counts,
    )
    return [often]
