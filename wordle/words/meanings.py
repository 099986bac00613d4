r"""Finds a word's short definition in the text of a pack's `meanings.txt`.

>>> meaning_in("crane\tnoun\ta wading bird\n", "crane")
Meaning(part_of_speech='noun', definition='a wading bird')
"""

from typing import NamedTuple

from wordle.message import Message

PARTS_OF_SPEECH = {
    "noun": Message("noun"),
    "verb": Message("verb"),
    "adjective": Message("adjective"),
    "adverb": Message("adverb"),
}


class Meaning(NamedTuple):
    """One sense of a word. The definition is in the pack's language, and is not translated."""

    part_of_speech: Message
    definition: str


def meaning_in(text: str, word: str) -> Meaning | None:
    """`word` is spelled as in the pack, in lower case. A word with no line gives None."""
    _, _, rest = f"\n{text}".partition(f"\n{word}\t")
    part, _, definition = rest.partition("\n")[0].partition("\t")
    return Meaning(PARTS_OF_SPEECH[part], definition) if part in PARTS_OF_SPEECH else None
