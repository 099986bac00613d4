"""Which on-screen keys a list or a word needs. No rows at all means the device's own keyboard."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import ceil
from unicodedata import name, normalize

from wordle.rule.language import Language, Tile, Word

type Rows = Sequence[Sequence[Tile]]

# A short list uses few of its script's letters, and guesses need the rest.
_ALPHABETS = (
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
)
_ACCENTED_ALPHABETS = (_ALPHABETS[0] + "άέήίόύώϊϋ", _ALPHABETS[1] + "ёєіїґ")
_HUNDREDS_OF_LETTERS = {"HANGUL", "CJK", "ETHIOPIC", "YI"}
# These stand beside the keys that one word needs, so that the keys do not give its letters away.
_DECOYS = "éñüçáöß'íå-óäèúøêãâ1"
_WIDEST_ROW, _MOST_EXTRA_KEYS = 11, 44
_STRAY_SHARE = 0.2


def keys_for_list(words: Collection[Word], language: Language) -> Rows:
    """The language's own rows, below even rows of any other letters that many words have."""
    usual = set(_tiles(language.keyboard))
    with_script: Counter[str] = Counter()
    others: set[Tile] = set()
    for word in words:
        if not usual.issuperset(word.tiles):
            others.update(lacking := set(word.tiles) - usual)
            with_script.update(set(map(_script, lacking)))
    # A stray word gets its keys only on its own day.
    scripts = {script for script, count in with_script.items() if count > _STRAY_SHARE * len(words)}
    wanted = {tile for tile in others if _script(tile) in scripts}
    uses_usual = sum(not usual.isdisjoint(word.tiles) for word in words) > _STRAY_SHARE * len(words)
    rows = language.keyboard if uses_usual or not wanted else ()
    extra = _with_alphabets(wanted) - set(_tiles(rows))
    if scripts & _HUNDREDS_OF_LETTERS or len(extra) > _MOST_EXTRA_KEYS:
        return ()
    return (*_even_rows(extra, is_whole_keyboard=not rows), *rows)


def keys_for_word(answer: Word, rows: Rows) -> Rows:
    """The site's `rows`, unless they lack a letter of the answer."""
    usual = set(_tiles(rows))
    if not rows or not (lacking := set(answer.tiles) - usual):
        return rows
    if set(map(_script, lacking)) <= {"LATIN", ""}:
        own = {tile for tile in _DECOYS if answer.language.key(tile) == tile} - usual - lacking
        decoys = sorted(own, key=_DECOYS.index)[: max(len(lacking), _WIDEST_ROW - 1 - len(lacking))]
        return (*_even_rows({*lacking, *decoys}, is_whole_keyboard=False), *rows)
    alphabets = map(set, [*_ALPHABETS, *_ACCENTED_ALPHABETS])
    alphabet = next((letters for letters in alphabets if letters.issuperset(answer.tiles)), ())
    return _even_rows(alphabet, is_whole_keyboard=True)


def _tiles(rows: Rows) -> Iterable[Tile]:
    return (tile for row in rows for tile in row)


def _script(tile: Tile) -> str:
    """Such as LATIN or HANGUL. It is empty for a digit or a sign."""
    return name(tile[0], "?").split()[0] if tile[0].isalpha() else ""


def _with_alphabets(tiles: set[Tile]) -> set[Tile]:
    return tiles.union(*(letters for letters in _ALPHABETS if tiles.intersection(letters)))


def _even_rows(tiles: Iterable[Tile], *, is_whole_keyboard: bool) -> Rows:
    keys = sorted(tiles, key=lambda tile: normalize("NFD", tile))
    # Without the usual short bottom row, the last one must leave room for Enter and Backspace.
    slots = len(keys) + (3 if is_whole_keyboard else 0)
    rows = max(ceil(slots / _WIDEST_ROW), min(3, slots // 5) if is_whole_keyboard else 0, 1)
    width = ceil(slots / rows) or 1
    return tuple(keys[at : at + width] for at in range(0, len(keys), width))
