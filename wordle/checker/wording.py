"""Every sentence of a verdict. The page arranges these parts, and `report` joins them as text."""

from wordle.checker.verdict import SHAPES, Example, Note, Verdict
from wordle.message import Joined, Message, one_of
from wordle.rule.language import ENGLISH
from wordle.rule.names import COLOURS
from wordle.rule.reasons import why
from wordle.rule.scoring import Row
from wordle.text.rows import terminal

YOURS, TRUTH, TEST = Message("Yours"), Message("Truth"), Message("A test to paste:")
MISTAKES = {
    "any-yellow": Message(
        "Any letter that is in the answer turns yellow. Mark the greens first, then let each "
        "yellow use up one of the answer's remaining letters."
    ),
    "one-yellow": Message(
        "Each letter gets at most one yellow. Count the answer's spare copies of the letter, and "
        "give a yellow for each."
    ),
    "one-pass": Message(
        "In a single pass, a yellow takes a letter that a later green needs. Mark all the greens "
        "before any yellow."
    ),
    "first-place-only": Message(
        "Only a letter's first place in the answer is looked at. Look for any place that has not "
        "been used yet."
    ),
    "green-blocks-yellow": Message(
        "A green blocks all yellows of its letter. Let a green use up only the copy in its place."
    ),
    "yellows-not-used-up": Message(
        "Greens use letters up, but yellows do not. Take a copy from the answer for each yellow."
    ),
    "keyed-by-letter": Message(
        "All copies of a letter get one colour. Keep the colours by place, not by letter."
    ),
    "green-overwritten": Message(
        "The second pass turns a green yellow. Skip the tiles that are already green."
    ),
}


def headline(verdict: Verdict) -> Message:
    name = verdict.function or Message("it")
    if verdict.status == "unchecked":
        return Message("Could not be checked.")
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
    if verdict.wrong_shapes is None:
        return []
    often = Message(
        "It is wrong on {wrong:,} of the {shapes:,} ways in which ten letters can be equal, and "
        "on {missed:,} of {real:,} sampled pairs of real words ({share:.1%}).",
        missed=verdict.wrong_real_pairs,
        share=verdict.wrong_real_pairs / max(verdict.real_pairs, 1),
        **counts,
    )
    return [often]


def sentence(note: Note) -> Message:
    gaps = note.details
    return (_about_the_run(**gaps) | _about_the_output(**gaps) | _about_the_call(**gaps))[note.kind]


def _about_the_run(**gaps: object) -> dict[str, Message]:
    return {
        "timed-out": Message(
            "It did not finish within {seconds} s. Look for an endless loop.", **gaps
        ),
        "stuck": Message("It ran out of time on {call}. Look for an endless loop.", **gaps),
        "stopped": Message("The check was stopped."),
        "crashed": Message("Python ended before the check did. {detail}", **gaps),
        "flood": Message("It prints without end. Look for an endless loop."),
        "syntax": Message("There is a syntax error on line {line}: {error}.", **gaps),
        "too-long": Message("The code is longer than {limit:,} characters.", **gaps),
        "raised": Message("{call} raised {error}", **gaps),
        "line": Message("Line {line}: {code}", **gaps),
        "not-run": Message(
            "The line that sets {name} failed or was not run. Of the file, only imports, "
            "functions, classes and assignments run.",
            **gaps,
        ),
        "skipped": Message("Line {line} was skipped, because it raised {error}", **gaps),
        "no-function": Message("No function was found that could colour a guess."),
        "no-such-function": Message("There is no function called {name}.", **gaps),
        "adapter": Message(
            "It is not clear how to give {name} an answer and a guess. Add an adapter like this, "
            "with any other arguments filled in, and check that:\n"
            "def adapter(answer, guess):\n    return {name}({parameters})",
            **gaps,
        ),
        "silent": Message(
            "The program printed nothing for {seconds} s. It must answer each line, and end when "
            "its input does.",
            **gaps,
        ),
        "line-count": Message(
            "The program was sent {sent:,} lines, printed {printed:,} and ended with status "
            "{status}. It must print one line for each. {detail}",
            **gaps,
        ),
    }


def _about_the_output(**gaps: object) -> dict[str, Message]:
    return {
        "remembers": Message(
            "It remembers earlier calls, or uses chance: {call} gave different results when it "
            "was repeated.",
            **gaps,
        ),
        "unreadable": Message(
            "Its colours could not be read: {call} gave {output}. Give one mark for each letter.",
            **gaps,
        ),
        "same-output": Message(
            "Two colourings have the same output: with the answer {other}, the colours of this "
            "guess differ, but the output does not.",
            **gaps,
        ),
        "alike": Message("It writes two colours alike, so they cannot be told apart."),
        "names": Message(
            "It behaves as if {first} and {second} were swapped: it colours the answer's letters. "
            "It was judged by what those names say.",
            **gaps,
        ),
        "colour-words": Message(
            "It writes {text} for tiles of another colour, which contradicts that name.", **gaps
        ),
        "lengths-right": Message("It also passed a sample with {lengths} letters.", **gaps),
        "lengths-wrong": Message("Remark: it did not pass with {lengths} letters.", **gaps),
        "case-right": Message("It also passed a sample in the other letter case."),
        "case-wrong": Message("Remark: it did not pass in the other letter case."),
    }


def _about_the_call(**gaps: object) -> dict[str, Message]:
    return {
        "lower": Message("It was called as {call}, in lower case.", **gaps),
        "upper": Message("It was called as {call}, in upper case.", **gaps),
        "returned": Message("Its colours were read from what it returns."),
        "printed": Message("Its colours were read from what it prints."),
        "part": Message("They are in part {part} of that.", **gaps),
        "by-letter": Message("Each tile was looked up by its letter."),
        "by-place": Message("Each tile was named after the group that lists its place."),
        "first-digit": Message("They are digits in base {base}, first tile first.", **gaps),
        "last-digit": Message("They are digits in base {base}, first tile last.", **gaps),
        "win": Message("{output} stands for five greens.", **gaps),
    }
