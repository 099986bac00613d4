"""Turns a function or a method into something that takes two words, where its meaning is clear."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from inspect import Parameter, iscoroutinefunction, signature, unwrap
from itertools import islice
from types import CoroutineType, GeneratorType, MethodType
from typing import Any, NamedTuple

from wordle.checker.names import role_of
from wordle.checker.scope import answer_name, globals_used_by
from wordle.checker.verdict import Note, note

type Function = Callable[..., Any]


class Entry(NamedTuple):
    name: str
    call: Function
    parameters: tuple[str, ...]  # The reader's names for the two words.
    written: str  # A call as the reader would write it, with {0} and {1} for the words.
    function: Function  # The reader's own function, which `call` calls.
    pasteable: bool = True  # Whether `written` is a whole Python expression.

    @property
    def file(self) -> str:
        code = getattr(self._undecorated(), "__code__", None)
        return code.co_filename if code else ""

    def globals_used(self) -> dict[str, object]:
        return globals_used_by(self._undecorated())

    def _undecorated(self) -> object:
        function = unwrap(getattr(self.function, "func", self.function))
        return getattr(function, "__func__", function)


def entry_for(function: Function, name: str) -> Entry | None:
    return _awaiting(_function_entry(function, name))


def method_entry(owner: type, method: str) -> Entry | None:
    return _awaiting(_method_entry(owner, method))


def _awaiting(entry: Entry | None) -> Entry | None:
    if not entry or not iscoroutinefunction(entry.function):
        return entry
    return entry._replace(call=lambda *words: _finished(entry.call(*words)), pasteable=False)


def _function_entry(function: Function, name: str) -> Entry | None:
    required = _required(function)
    if len(required) == 3 and required[0].name == "self":  # A method without its class.
        entry = _function_entry(partial(function, None), name)
        return entry and entry._replace(pasteable=False)
    words = [p for p in required if role_of(p.name) != "length" or len(required) < 3]
    if len(words) == 2:
        return _with_two_words(function, name, required, words)
    if len(required) != 1:
        return None
    if isinstance(function, MethodType):
        return _with_attribute(partial(copy, function.__self__), function.__func__, name)
    return _with_global(function, name)


def _method_entry(owner: type, method: str) -> Entry | None:
    """Each call gets a new object, so that a game's list of turns does not fill up."""
    name, function = f"{owner.__name__}.{method}", getattr(owner, method)
    if isinstance(vars(owner)[method], staticmethod | classmethod):
        return _function_entry(function, name)
    own, given = _required(function)[1:], _required(owner) or _optional_answer(owner)
    if len(own) == len(given) == 1 and (role_of(given[0].name) or _works(owner, "crane")):
        return _with_constructor(owner, function, name, given[0], own[0])
    new: Function = owner if _works(owner) else partial(object.__new__, owner)
    if len(own) == 1:
        return _with_attribute(new, function, name)
    if not (entry := _function_entry(partial(function, None), f"{owner.__name__}().{method}")):
        return None
    required = _required(function)[1:]
    call = _caller(lambda *a, **k: function(new(), *a, **k), required, entry.parameters)
    return entry._replace(name=name, call=call, function=function, pasteable=new is owner)


def argument_roles(function: Function) -> list[str]:
    """For each argument that it needs: `answer`, `guess`, or `...` for anything else."""
    roles = (role_of(p.name) for p in _required(function) if p.name != "self")
    return [str(role) if role in ("answer", "guess") else "..." for role in roles]


def adapter_advice(function: Function, name: str) -> Note:
    return note("adapter", name=name, parameters=", ".join(argument_roles(function)))


def _parameters(function: Function) -> list[Parameter]:
    with suppress(TypeError, ValueError):
        found = signature(function).parameters.values()
        return [p for p in found if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    return []


def _required(function: Function) -> list[Parameter]:
    """A word with a default, as in `score(guess, answer=SECRET)`, is passed too."""
    found = _parameters(function)
    required = [p for p in found if p.default is p.empty]
    if len([p for p in required if p.name != "self"]) > 1 or isinstance(function, type):
        return required
    return [p for p in found if p.default is p.empty or _is_word(p)]


def _is_word(parameter: Parameter) -> bool:
    named = role_of(parameter.name) in ("answer", "guess") or parameter.name == "word"
    return named and isinstance(parameter.default, str | list | None)


def _optional_answer(owner: type) -> list[Parameter]:
    return [p for p in _parameters(owner) if _is_word(p)]


def _works(function: Function, *arguments: str) -> bool:
    with suppress(Exception, SystemExit):
        function(*arguments)
        return True
    return False


def _with_two_words(
    function: Function, name: str, required: list[Parameter], words: list[Parameter]
) -> Entry:
    names = tuple(p.name for p in words)
    values = [f"{{{words.index(p)}}}" if p in words else "5" for p in required]
    shown = (f"{p.name}={v}" if _by_name(p) else v for p, v in zip(required, values, strict=True))
    call = _caller(function, required, names)
    written = f"{name}({', '.join(shown)})"
    return Entry(name, call, names, written, function)


def _by_name(parameter: Parameter) -> bool:
    return parameter.kind is parameter.KEYWORD_ONLY or parameter.default is not parameter.empty


def _caller(function: Function, required: list[Parameter], words: tuple[str, ...]) -> Function:
    """Any parameter but the two words is given their length."""
    if len(required) == 2 and not any(map(_by_name, required)):
        return function
    places = [(p.name, words.index(p.name) if p.name in words else 2) for p in required]
    count = sum(not _by_name(p) for p in required)
    by_place, by_name = [at for _, at in places[:count]], places[count:]

    def call(first: str, second: str) -> object:
        values = first, second, len(first)
        return function(*[values[at] for at in by_place], **{n: values[at] for n, at in by_name})

    return call


def _with_constructor(
    owner: type, function: Function, name: str, given: Parameter, own: Parameter
) -> Entry:
    def call(first: str, second: str) -> object:
        return function(owner(**{given.name: first}), second)

    written = f"{owner.__name__}({given.name}={{0}}).{function.__name__}({{1}})"
    return Entry(name, call, (given.name, own.name), written, function)


def _with_attribute(new: Function, function: Function, name: str) -> Entry | None:
    if not (answer := answer_name(function, getattr(new(), "__dict__", {}))):
        return None

    def call(first: str, second: str) -> object:
        setattr(instance := new(), answer, first)
        return function(instance, second)

    written = f"{name}({{1}}) [self.{answer} = {{0}}]"
    return Entry(name, call, ("answer", "guess"), written, function, pasteable=False)


def _with_global(function: Function, name: str) -> Entry | None:
    scope = getattr(function, "__globals__", {})
    if not (answer := answer_name(function, scope)):
        return None

    def call(first: str, second: str) -> object:
        before, scope[answer] = scope.get(answer), first
        try:
            return _finished(function(second))
        finally:
            scope[answer] = before

    written = f"{name}({{1}}) [{answer} = {{0}}]"
    return Entry(name, call, ("answer", "guess"), written, function, pasteable=False)


def _finished(value: object) -> object:
    """Runs a coroutine or a generator to its end. Colouring needs no event loop."""
    if isinstance(value, GeneratorType):
        return (item for item in list(islice(value, 100)))
    try:
        while isinstance(value, CoroutineType):
            value.send(None)
    except StopIteration as end:
        return end.value
    return value
