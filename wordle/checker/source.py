"""Checks the text of a Python file. It runs that code here, so call it in a process of its own."""

from collections.abc import Iterator
from types import FunctionType
from typing import NamedTuple

from wordle.checker.console import Flood, OutOfTime, captured
from wordle.checker.entries import (
    Entry,
    Function,
    adapter_advice,
    argument_roles,
    entry_for,
    method_entry,
)
from wordle.checker.judge import judge
from wordle.checker.learning import best_reading
from wordle.checker.loading import Loaded
from wordle.checker.names import role_of
from wordle.checker.subject import Progress, Subject
from wordle.checker.verdict import UncheckableError, Verdict, note
from wordle.rule.scoring import Mark
from wordle.words.lexicon import Lexicon

_SKIPPED_SHOWN = 5


class _Defined(NamedTuple):
    function: Function
    owner: type | None = None


def check_source(
    text: str,
    function: str | None = None,
    progress: Progress = lambda _: None,
    words: Lexicon | None = None,
) -> Verdict:
    """`progress` is given the share that is done. `words` are five-letter English words."""
    try:
        loaded = Loaded(text.removeprefix("\ufeff"), lambda: progress(0))
    except UncheckableError as error:
        return error.verdict
    everything = dict(_definitions(loaded))
    defined = _called(function, everything) if function else everything
    if function and not defined:
        return Verdict.unchecked("no-such-function", name=function)._replace(choices=(*everything,))
    entries = filter(None, (_entry(name, *found) for name, found in defined.items()))
    subjects = [Subject(entry, progress, loaded.line, loaded.unset) for entry in entries]
    if len(defined) > 1:
        subjects = _likeliest(subjects, defined)
    if len(subjects) > 1:
        return Verdict("unchecked", choices=tuple(subject.entry.name for subject in subjects))
    verdict = _judged(subjects[0], loaded, words) if subjects else _no_subject(defined)
    if verdict.status == "unchecked":
        return verdict._replace(remarks=tuple(loaded.skipped[:_SKIPPED_SHOWN]))
    others = [n for n in defined if n != verdict.function and _words_taken(defined[n]) == 2]
    passed_over = (note("not-checked", name=name) for name in others)
    return verdict._replace(remarks=(*verdict.remarks, *passed_over))


def _judged(subject: Subject, loaded: Loaded, words: Lexicon | None) -> Verdict:
    """A fault is not the function's if it may come from a value that was left unfinished."""
    verdict = judge(subject, words)
    if verdict.status != "wrong" or verdict.mistake or len(set(verdict.legend)) == len(Mark):
        return verdict
    unfinished = loaded.unfinished & subject.entry.globals_used().keys()
    doubts = tuple(note("not-run", name=name) for name in sorted(unfinished) if not role_of(name))
    return Verdict("unchecked", doubts, verdict.function) if doubts else verdict


def _definitions(loaded: Loaded) -> Iterator[tuple[str, _Defined]]:
    for name, value in list(vars(loaded.module).items()):
        if not callable(value) or getattr(value, "__module__", None) != loaded.module.__name__:
            continue
        if not isinstance(value, type):
            yield name, _Defined(value)
            continue
        for method, member in vars(value).items():
            is_method = isinstance(member, FunctionType | staticmethod | classmethod)
            function = getattr(value, method) if is_method else None
            if function and function.__module__ == value.__module__ and method[:2] != "__":
                yield f"{name}.{method}", _Defined(function, value)


def _called(wanted: str, defined: dict[str, _Defined]) -> dict[str, _Defined]:
    """A method can be named without its class."""
    names = [wanted] if wanted in defined else [n for n in defined if n.endswith(f".{wanted}")]
    return {name: defined[name] for name in names}


def _entry(name: str, function: Function, owner: type | None) -> Entry | None:
    try:
        with captured():
            return method_entry(owner, name.split(".")[1]) if owner else entry_for(function, name)
    except Exception, SystemExit, Flood, OutOfTime:
        return None  # Its class could not make an object.


def _likeliest(subjects: list[Subject], defined: dict[str, _Defined]) -> list[Subject]:
    """Those that give colours. If none does, one that is named as if it should may be broken."""
    if colouring := list(filter(_gives_colours, subjects)):
        return colouring
    usable = {subject.entry.name for subject in subjects}
    if any(_words_taken(defined[name]) == 2 for name in defined.keys() - usable):
        return []
    return [s for s in subjects if any(map(role_of, s.entry.parameters))] or subjects


def _gives_colours(subject: Subject) -> bool:
    try:
        reading = best_reading(subject)
    except UncheckableError:
        return False
    return reading is not None and reading.legend.complete


def _words_taken(defined: _Defined) -> int:
    return len({"answer", "guess"} & set(argument_roles(defined.function)))


def _no_subject(defined: dict[str, _Defined]) -> Verdict:
    takers = [name for name in defined if argument_roles(defined[name].function)]
    if not takers:
        return Verdict.unchecked("no-function")
    name = max(takers, key=lambda name: _words_taken(defined[name]))
    advice = adapter_advice(defined[name].function, name.replace(".", "(...)."))
    return Verdict("unchecked", (advice,), function=name)
