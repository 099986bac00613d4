"""Judges a function whose colours could not be read. It can be shown wrong, but never right."""

from collections.abc import Sequence
from itertools import product

from wordle.checker.channels import everything
from wordle.checker.learning import styles, trial
from wordle.checker.pairs import LENGTH, Pairs, lessons
from wordle.checker.subject import RAISED, Style, Subject
from wordle.checker.verdict import Example, UncheckableError, Verdict, note
from wordle.rule.scoring import Mark


def judge_unread(subject: Subject, words: Sequence[str]) -> Verdict:
    outputs = _lesson_outputs(subject)
    style = min(outputs, key=lambda s: (outputs[s].count(RAISED), -len(set(outputs[s]))))
    given = set(outputs[style])
    if len(given) == 1 and any(_colours_real_words(subject, other, words) for other in outputs):
        raise refusal(subject, style, *lessons().rows()[0])
    if given == {RAISED}:
        raise UncheckableError(*subject.failure("abide", "speed", style))
    if RAISED in given:
        return _exception(subject, style, words)
    if merges_colourings(subject) and (len(given) > 1 or _is_a_row(*given)):
        return _same_output(subject, style, words)
    raise unreadable(subject, style, "abide", "speed")


def merges_colourings(subject: Subject) -> bool:
    """Whether two colourings have the same output, however the function is called."""
    return all(len(set(outputs)) < len(outputs) for outputs in _lesson_outputs(subject).values())


def unreadable(subject: Subject, style: Style, answer: str, guess: str) -> UncheckableError:
    call, output = subject.call_text(answer, guess, style), output_of(subject, style, answer, guess)
    return UncheckableError(note("unreadable", call=call, output=output))


def refusal(subject: Subject, style: Style, answer: str, guess: str) -> UncheckableError:
    return UncheckableError(note("refuses", call=subject.call_text(answer, guess, style)))


def _colours_real_words(subject: Subject, style: Style, words: Sequence[str]) -> bool:
    pairs = Pairs.of((answer, words[0]) for answer in words[:50])
    return len(set(subject.outputs(pairs, style, everything))) > len(Mark)


def output_of(subject: Subject, style: Style, answer: str, guess: str) -> str:
    [output] = subject.outputs(Pairs.of([(answer, guess)]), style, everything)
    return "" if output == RAISED else output[:200].rstrip()


def _lesson_outputs(subject: Subject) -> dict[Style, list[str]]:
    count = len(lessons().marks)
    return {style: subject.outputs(trial(), style, everything)[:count] for style in styles(subject)}


def _is_a_row(output: str) -> bool:
    """One constant row is wrong. A constant "Not a word" or None says nothing about colours.

    Nor does the bare guess, which a colour library gives when colours are switched off.
    """
    if lessons().guesses[0] in output.lower():
        return False
    return len(output) == LENGTH + 2 or output.count(",") == LENGTH - 1


def _real_then_made_up(words: Sequence[str]) -> Pairs:
    real = [(answer, guess) for guess, answer in product(words[:3], words)]
    return Pairs.of([*real, *lessons().rows()])


def _exception(subject: Subject, style: Style, words: Sequence[str]) -> Verdict:
    pairs = _real_then_made_up(words)
    at = subject.outputs(pairs, style, everything).index(RAISED)
    example = Example(pairs.answers[at], pairs.guesses[at], pairs.marks[at], None)
    return Verdict("wrong", subject.failure(example.answer, example.guess, style), example=example)


def _same_output(subject: Subject, style: Style, words: Sequence[str]) -> Verdict:
    pairs = _real_then_made_up(words)
    first: dict[tuple[str, str], Example] = {}
    for answer, guess, marks, output in zip(
        *pairs, subject.outputs(pairs, style, everything), strict=True
    ):
        example = Example(answer, guess, marks, None, output[:200].rstrip())
        if (other := first.setdefault((guess, output), example)).expected != marks:
            cause = note("same-output", other=other.answer.upper())
            return Verdict("wrong", (cause,), example=example)
    raise UncheckableError(note("remembers", call=subject.call_text(answer, guess, style)))
