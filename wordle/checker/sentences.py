"""The sentence for each known mistake, and for each kind of `Note`."""

from wordle.checker.verdict import Note
from wordle.message import Message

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


def sentence(note: Note) -> Message:
    gaps = note.details
    sentences = {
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
            "A line that sets {name} failed or was not run. Of the file, only imports, "
            "functions, classes and assignments run.",
            **gaps,
        ),
        "skipped": Message("Line {line} was skipped, because it raised {error}", **gaps),
        "no-function": Message(
            "No function was found that could colour a guess. Put the colouring in one, "
            "like this:\n"
            "def colours(guess, answer):\n    ..."
        ),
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
        "refuses": Message(
            "It colours real words, but not made-up ones, as in {call}. Most pairs of a check are "
            "made up, so move any test against a word list out of the function.",
            **gaps,
        ),
        "not-checked": Message("{name} was not checked, because it gave no colours.", **gaps),
    }
    return sentences[note.kind]
