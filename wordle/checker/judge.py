"""Reaches a verdict: learn how to read the function, run every shape, then explain."""

from collections.abc import Iterator
from operator import ne

from wordle.checker import pairs
from wordle.checker.console import few_steps
from wordle.checker.examples import (
    complexity,
    failures,
    general_test,
    pasteable_test,
    real_pairs_like,
)
from wordle.checker.learning import Reading, best_reading, trial
from wordle.checker.legend import shown
from wordle.checker.mistakes import mistake_in
from wordle.checker.names import answer_is_first, misused_constants, named_marks
from wordle.checker.pairs import LENGTH, Pairs
from wordle.checker.reader import Reader
from wordle.checker.subject import RAISED, Subject
from wordle.checker.unread import judge_unread, merges_colourings, output_of, refusal, unreadable
from wordle.checker.verdict import Example, Note, UncheckableError, Verdict, note
from wordle.rule.scoring import Mark
from wordle.words.lexicon import Lexicon
from wordle.words.shipped import english

OTHER_LENGTHS = (4, 6, 8)
_MISTAKE_SAMPLE = 1000
_VOWELS_FIRST = "aeiourstln"


def prepare(words: Lexicon | None = None) -> tuple[Pairs, ...]:
    """Every pair that decides a verdict. They are kept, so a worker can call this early."""
    words = words or english(LENGTH)
    return pairs.shapes(), pairs.real_pairs(words.answers), pairs.letter_pairs(_listed(words))


def judge(subject: Subject, words: Lexicon | None = None) -> Verdict:
    words = words or english(LENGTH)
    try:
        reading = best_reading(subject)
        if reading and (reading.legend.complete or merges_colourings(subject)):
            verdict = _judge_by(subject, reading, words)
        else:
            verdict = judge_unread(subject, words.answers)
    except UncheckableError as error:
        verdict = error.verdict
    test = verdict.test or (general_test(subject.entry) if verdict.example else None)
    return verdict._replace(function=subject.entry.name or None, test=test)


def _listed(words: Lexicon) -> tuple[str, ...]:
    return tuple(word for word in words.weights if word not in words.hurtful)


def _judge_by(subject: Subject, learnt: Reading, words: Lexicon) -> Verdict:
    reading, contradictions = _as_named(subject, learnt)
    shapes, real, rich = samples = prepare(words)
    on_shapes, on_real, on_rich = (reading.marks(subject, sample) for sample in samples)
    _check_memory(subject, learnt)
    verdict = Verdict(
        "right",
        contradictions,
        reading=tuple(_how_it_was_read(subject, reading)),
        legend=tuple(map(shown, reading.legend.tiles)),
        wrong_shapes=sum(map(ne, on_shapes, shapes.marks, strict=True)),
        real_pairs=len(real.marks),
        wrong_real_pairs=sum(map(ne, on_real, real.marks, strict=True)),
    )
    found = failures(real, on_real)
    if not found and (made_up := verdict.wrong_shapes and failures(shapes, on_shapes)):
        alike = real_pairs_like(made_up, words.answers)
        found = failures(alike, reading.marks(subject, alike)) or failures(rich, on_rich)
        if not found and _only_wants_likelier_words(subject, reading, made_up):
            raise refusal(subject, reading.style, made_up[0].answer, made_up[0].guess)
        found = found or made_up
    if found := found or failures(rich, on_rich):
        verdict = _explained(verdict, subject, reading, min(found, key=complexity))
    elif contradictions:
        verdict = verdict._replace(status="unchecked")
    else:
        verdict = verdict._replace(remarks=tuple(_remarks(subject, reading, rich)))
    return verdict


def _only_wants_likelier_words(subject: Subject, reading: Reading, missed: list[Example]) -> bool:
    """Whether it gave no colours for these made-up pairs, but is right once they have vowels."""
    if any(example.got for example in missed):
        return False
    likelier = Pairs.of(example[:2] for example in missed).respelt(_VOWELS_FIRST)
    return reading.marks(subject, likelier) == likelier.marks


def _as_named(subject: Subject, reading: Reading) -> tuple[Reading, tuple[Note, ...]]:
    """Where the function's own words contradict what was learnt, its words are believed."""
    first, second = subject.entry.parameters
    notes, tiles = [], reading.legend.tiles
    if answer_is_first(first, second) == (not reading.style.answer_first):
        if reading.knows_every_colouring:
            notes.append(note("names", first=first, second=second))
        swapped = reading.style._replace(answer_first=not reading.style.answer_first)
        reading = reading._replace(style=swapped)
    if not reading.legend.complete:
        return reading, tuple(notes)
    named = named_marks(tiles, "".join([reading.legend.separator, *(reading.legend.frame or ())]))
    meant = [mark if name is None else name for mark, name in zip(Mark, named, strict=True)]
    notes += [note("colour-words", text=shown(tiles[m])) for m in Mark if meant[m] != m]
    misused = misused_constants(tiles, subject.entry.globals_used())
    notes += [note("colour-words", text=name) for name in misused]
    if len(set(meant)) == len(Mark):
        legend = reading.legend._replace(tiles=tuple(tiles[meant.index(mark)] for mark in Mark))
        reading = reading._replace(legend=legend)
    return reading, tuple(notes)


def _check_memory(subject: Subject, reading: Reading) -> None:
    """After all those calls, and in another order, it must do as well as it did at first."""
    backwards = Pairs.of(reversed(trial().rows()))
    missed = failures(backwards, reading.marks(subject, backwards))
    if len(missed) != len(backwards.marks) - reading.passed:
        pair = missed[0][:2] if missed else backwards.rows()[0]
        raise UncheckableError(note("remembers", call=subject.call_text(*pair, reading.style)))


def _how_it_was_read(subject: Subject, reading: Reading) -> Iterator[Note]:
    roles = ("answer", "guess") if reading.style.answer_first else ("guess", "answer")
    words = (f"list({role})" if reading.style.lists else role for role in roles)
    call = subject.entry.written.format(*words)
    yield note("upper" if reading.style.upper else "lower", call=call)
    yield from reading.channel.notes if subject.entry.name else ()
    if reading.legend.win:
        yield note("win", output=shown(reading.legend.win.strip()))


def _explained(verdict: Verdict, subject: Subject, reading: Reading, example: Example) -> Verdict:
    pair, style = (example.answer, example.guess), reading.style
    [output] = subject.outputs(Pairs.of([pair]), style, reading.channel.extract)
    if Reader(reading.legend, LENGTH)[output] != example.got:
        raise UncheckableError(note("remembers", call=subject.call_text(*pair, style)))
    if not example.got and output != RAISED and not _is_a_bad_row(output, reading):
        raise unreadable(subject, style, *pair)
    causes = subject.failure(*pair, style) if output == RAISED else ()
    sample = pairs.some_shapes(_MISTAKE_SAMPLE)
    return verdict._replace(
        status="wrong",
        causes=verdict.causes + causes + (() if reading.legend.complete else (note("alike"),)),
        mistake=mistake_in(sample, reading.marks(subject, sample)),
        example=example._replace(output=output_of(subject, style, *pair)),
        test=pasteable_test(subject, reading, example),
    )


def _is_a_bad_row(output: str, reading: Reading) -> bool:
    """An output that cannot be read is the function's fault only if the legend is beyond doubt."""
    miscounted = any(Reader(reading.legend, LENGTH + more)[output] for more in (-1, 1))
    return miscounted or reading.lessons_passed > 0.9 * len(pairs.lessons().marks)


def _remarks(subject: Subject, reading: Reading, rich: Pairs) -> Iterator[Note]:
    passed = {n: _passes(subject, reading, pairs.of_length(n)) for n in OTHER_LENGTHS}
    for kind, wanted in (("lengths-right", True), ("lengths-wrong", False)):
        if lengths := [str(length) for length in passed if passed[length] == wanted]:
            yield note(kind, lengths="/".join(lengths))
    style = reading.style._replace(upper=not reading.style.upper)
    other_case = reading._replace(style=style, legend=reading.legend.in_any_case())
    alike = _passes(subject, other_case, pairs.of_length(LENGTH))
    alike = alike and other_case.marks(subject, rich) == rich.marks
    yield note("case-right" if alike else "case-wrong")


def _passes(subject: Subject, reading: Reading, sample: Pairs) -> bool:
    try:
        with few_steps():
            return reading.marks(subject, sample) == sample.marks
    except UncheckableError:
        return False
