"""What counts as a word in a list, and what is only decoration round it."""

import re
from unicodedata import category

from wordle.errors import WordError
from wordle.message import Message
from wordle.rule.language import Language, Word
from wordle.words.lexicon import MAX_LETTERS, MIN_LETTERS

NEEDS_SYMBOLS = Message("It has digits or signs, which need --symbols.")
HAS_SYMBOLS = Message("It has digits or signs.")

# Word's bullets are pasted as characters from the private use area.
_MARKER = r"(?:[-–—*+•◦‣▪■●○·☐☑✓✔→➢>\uf000-\uf0ff]|\[[ x]\]|\(?\d+ ?[-–.):．]|\(?[a-z][.)])"
# With a space after it, a marker cannot be the start of a word, even one made of signs.
SPACED_MARKERS = re.compile(rf"^\s*(?:{_MARKER} +)+(?=\S)")
_QUOTES = "\"'`“”„‘’‚«»‹›「」"
_QUOTED = re.compile(rf"[{_QUOTES}]\s*(.+?)\s*[{_QUOTES}]")
# A marker, Markdown's emphasis, a remark in brackets, and the punctuation of a sentence.
_DECORATED = re.compile(
    rf"(?:{_MARKER}(?<![a-z]\.))?[*_]*+(.+?)[*_]*+(?: \([^()]*\))?[.,;。]?", re.DOTALL
)
_JOINERS = "\u200c\u200d"
# Hebrew writes an apostrophe after a letter to change its sound, even at the end of a word.
_INNER_SIGN = re.compile(r"(?<=[^'-])['\-·״־](?=[^'-])|(?<=[א-ת])'$")
_LONGEST_ENTRY = 1000


class EntryReader:
    """Turns a cell into a word. With `symbols`, digits and signs are tiles like any other."""

    def __init__(self, language: Language, symbols: bool) -> None:
        self._language, self._symbols = language, symbols

    def word(self, cell: str) -> Word:
        """Raises `WordError`, with the reason, for a cell that is not a word."""
        is_plain = cell.isalpha()
        word = self._language.word(cell if is_plain else self.bare(cell))
        if not (is_plain or self._symbols or _is_spelled_in_letters(word.key)):
            raise WordError(Message("It is a label.") if word.endswith(":") else NEEDS_SYMBOLS)
        if not MIN_LETTERS <= word.length <= MAX_LETTERS:
            limits = {"least": MIN_LETTERS, "most": MAX_LETTERS}
            raise WordError(Message("A word needs {least} to {most} letters.", **limits))
        return word

    def is_word(self, cell: str) -> bool:
        try:
            self.word(cell)
        except WordError:
            return False
        return True

    def bare(self, cell: str) -> str:
        """The cell without numbering, bullets and quotes."""
        if cell.isalpha() or len(cell) > _LONGEST_ENTRY:
            return cell
        text = SPACED_MARKERS.sub("", cell)
        for wrapping in [_QUOTED] if self._symbols else [_DECORATED, _QUOTED, _DECORATED]:
            if inside := wrapping.fullmatch(text):
                text = inside[1]
        return text


def _is_spelled_in_letters(key: str) -> bool:
    rest = _INNER_SIGN.sub("", key)
    return rest[:1].isalpha() and all(category(c)[0] in "LM" or c in _JOINERS for c in rest)
