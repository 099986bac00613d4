"""Sentences for people. They stay unworded until the page or the command line shows them.

A message is a whole English sentence with named gaps, and that sentence is its `gettext` id:

>>> print(Plural("{count} word fits.", "{count:,} words fit.", 1200))
1,200 words fit.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextvars import ContextVar
from gettext import NullTranslations


class Message:
    """A sentence, and the values for its gaps. A value can be another message, such as a colour."""

    def __init__(self, text: str, /, **arguments: object) -> None:
        self.text, self.arguments = text, arguments

    def worded(self, wording: Wording) -> str:
        return self._filled(wording.catalogue.gettext(self.text), wording)

    def _filled(self, template: str, wording: Wording) -> str:
        values = {
            name: wording.say(value) if isinstance(value, Message) else wording.localised(value)
            for name, value in self.arguments.items()
        }
        return template.format_map(values)

    def __str__(self) -> str:
        return _spoken.get().say(self)

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)


class Plural(Message):
    """A sentence whose form depends on a number, which fills its `{count}` gap."""

    def __init__(self, one: str, many: str, count: int, /, **arguments: object) -> None:
        super().__init__(one, count=count, **arguments)
        self.many, self.count = many, count

    def worded(self, wording: Wording) -> str:
        return self._filled(wording.catalogue.ngettext(self.text, self.many, self.count), wording)


class Number(Message):
    """A figure that stands alone, in a format such as `,.1f`."""

    def __init__(self, value: float, spec: str = ",") -> None:
        super().__init__(spec)
        self.value = value

    def worded(self, wording: Wording) -> str:
        return format(wording.localised(self.value), self.text)


class Joined(Message):
    """Whole sentences in a row, or the items of a list. Missing parts are left out."""

    def __init__(self, parts: Iterable[object], separator: str = " ") -> None:
        super().__init__(separator)
        self.parts = [part for part in parts if part is not None]

    def worded(self, wording: Wording) -> str:
        return self.text.join(map(wording.say, self.parts))


def all_of(items: Sequence[object]) -> Message:
    """`1`, `1 and 2`, or `1, 2 and 3`."""
    if len(items) < 2:
        return Joined(items)
    return Message("{others} and {last}", others=Joined(items[:-1], ", "), last=items[-1])


def one_of(items: Sequence[object]) -> Message:
    """`1`, `1 or 2`, or `1, 2 or 3`."""
    if len(items) < 2:
        return Joined(items)
    return Message("{others} or {last}", others=Joined(items[:-1], ", "), last=items[-1])


class _LocalNumber:
    """It is formatted as the number would be, and then takes a language's own separators."""

    def __init__(self, value: float, separators: dict[int, str]) -> None:
        self._value, self._separators = value, separators

    def __format__(self, spec: str) -> str:
        return format(self._value, spec).translate(self._separators)


# Each catalogue writes this number in its own way, which shows its two separators.
_SAMPLE_NUMBER = Message("1,234.5")


class Wording:
    """Turns messages into text for one reader: in their language, with their names for colours."""

    def __init__(
        self,
        catalogue: NullTranslations | None = None,
        renamed: Mapping[Message, Message] | None = None,
    ) -> None:
        self.catalogue = catalogue or NullTranslations()
        self._renamed = renamed or {}
        sample = self.catalogue.gettext(_SAMPLE_NUMBER.text)
        is_usual = sample == _SAMPLE_NUMBER.text
        self._separators = {} if is_usual else {ord(","): sample[1], ord("."): sample[5]}

    def localised(self, value: object) -> object:
        if self._separators and isinstance(value, int | float):
            return _LocalNumber(value, self._separators)
        return value

    def say(self, message: object) -> str:
        """Anything but a message is shown as it is, and None is no text."""
        if isinstance(message, Message):
            return self._renamed.get(message, message).worded(self)
        return "" if message is None else str(message)


PLAIN_ENGLISH = Wording()
_spoken = ContextVar("spoken", default=PLAIN_ENGLISH)


def speak(wording: Wording) -> None:
    """From now on, in this context, `str(message)` uses that wording. The command line does so."""
    _spoken.set(wording)
