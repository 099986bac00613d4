"""Colouring functions as people write them. In a style, `RULE` is a line that sets `m`."""

import re
from textwrap import dedent, indent

RIGHT = """\
m, left = [0] * len(guess), list(answer)
for i in range(len(guess)):
    if guess[i] == answer[i]:
        m[i], left[i] = 2, None
for i in range(len(guess)):
    if m[i] == 0 and guess[i] in left:
        m[i] = 1
        left.remove(guess[i])
"""
NAIVE = "m = [2 if g == a else 1 if g in answer else 0 for g, a in zip(guess, answer)]"


def written(style, rule=RIGHT):
    return re.sub(r"( *)RULE", lambda line: indent(dedent(rule), line[1]), dedent(style))


def ending(*lines, head="", parameters="guess, answer"):
    return f"{dedent(head)}\ndef f({parameters}):\n    RULE\n" + indent("\n".join(lines), "    ")


def returning(expression, head=""):
    return ending(f"return {expression}", head=head)


def joining(tiles, separator=""):
    return returning(f"{separator!r}.join({tiles}[x] for x, c in zip(m, guess))")


ENUM = "from enum import Enum\nclass Tile(Enum):\n    GREY, YELLOW, GREEN = range(3)"
NAMES = "['grey', 'yellow', 'green']"
STYLES = {
    "2 1 0": returning("m"),
    "1 2 0": returning("tuple([0, 2, 1][x] for x in m)"),
    "1 0 -1": returning("[x - 1 for x in m]"),
    "true, false and none": returning("[[None, False, True][x] for x in m]"),
    "digits": joining("'012'"),
    "letter codes": joining("'BYG'"),
    "spaced codes": joining("'-?!'", " "),
    "colour words": returning(f"[{NAMES}[x] for x in m]"),
    "state words": joining("['absent', 'present', 'correct']", ", "),
    "phrases": joining("['not present', 'correct letter, wrong place', 'correct']", "; "),
    "emoji": joining("['⬜️', '🟨', '🟩']"),
    "terminal colours": joining(r"[c, f'\033[33m{c}\033[0m', f'\033[32m{c}\033[0m']"),
    "terminal backgrounds": joining(r"[f'\033[{n}m {c.upper()} \033[0m' for n in (100, 43, 42)]"),
    "html": joining(f"""[f'<b class="{{n}}">{{c}}</b>' for n in {NAMES}]"""),
    "rich markup": joining("[c, f'[black on yellow]{c}[/]', f'[black on green]{c}[/]']"),
    "brackets": joining("[c, f'({c})', f'[{c}]']"),
    "suffixes": joining("[c, c + '?', c + '!']"),
    "letter case": joining("['_', c.lower(), c.upper()]"),
    "pairs": returning("list(zip(guess, m))"),
    "triples": returning("list(zip(range(1, 99), guess, m))"),
    "dicts": returning(f"[{{'letter': c, 'state': {NAMES}[x]}} for c, x in zip(guess, m)]"),
    "dict by place": returning("dict(enumerate(m))"),
    "lists by letter": returning("{c: [x for x, d in zip(m, guess) if d == c] for c in guess}"),
    "enums": returning("[Tile(x) for x in m]", ENUM),
    "dataclasses": returning(
        "[Tile(c, x) for c, x in zip(guess, m)]",
        "from dataclasses import dataclass\n@dataclass\nclass Tile:\n    c: str\n    x: int",
    ),
    "plain objects": returning(
        "[Tile(x) for x in m]", "class Tile:\n    def __init__(self, x):\n        self.x = x"
    ),
    "generator": ending("yield from m"),
    "base 3": returning("sum(x * 3**i for i, x in enumerate(m))"),
    "decimal": returning("int(''.join(map(str, m)))"),
    "places": returning("[{i for i, x in enumerate(m) if x == k} for k in (2, 1)]"),
    "with a flag": returning("guess == answer, m"),
    "with a count": returning("{'marks': m, 'greens': m.count(2)}"),
    "with a win": returning("'You win!' if guess == answer else ''.join('BYG'[x] for x in m)"),
    "one shared list": ending("OUT[:] = m", "return OUT", head="OUT = []"),
    "prints": ending("print(*m)"),
    "prints under the guess": ending("print(guess.upper())", "print(''.join('.+*'[x] for x in m))"),
    "prints a line a tile": ending(
        "for i, x in enumerate(m):", f"    print(f'{{i + 1}}. {{guess[i]}} is', {NAMES}[x])"
    ),
    "prints and cheers": ending(
        "print(''.join('⬛🟨🟩'[x] for x in m))",
        "if m.count(2) > 3: print('So close!')",
        "return guess == answer",
    ),
    "prints to debug": ending("print(answer, guess, sorted(m))", "return m"),
    "answer first": ending("return m", parameters="answer, guess"),
    "keywords": ending("return m", parameters="*, answer, guess"),
    "a length": ending("return m[:size]", parameters="guess, answer, size"),
    "an option": ending("return m", parameters="guess, answer, verbose=False"),
    "a default answer": ending("return m", parameters="guess, answer='crane'"),
    "a global answer": ending("return m", head="answer = 'crane'", parameters="guess"),
    "a global from a file": ending(
        "return m", head="answer = open('x').read()", parameters="guess"
    ),
    "vague names": "def f(a, b):\n    answer, guess = a, b\n    RULE\n    return m",
    "capitals only": "def f(guess, answer):\n    guess = guess.upper()\n    RULE\n    return m",
    "lists only": "def f(guess, answer):\n    answer = answer + []\n    RULE\n    return m",
    "a method": """
        class Game:
            def __init__(self, answer):
                self.answer, self.turns = answer, []
            def score(self, guess):
                answer = self.answer
                self.turns.append(guess)
                RULE
                return m""",
    "an attribute": """
        class Game:
            def __init__(self):
                self.secret = open("missing.txt").read()
            def score(self, guess):
                answer = self.secret
                RULE
                return m""",
    "a method of two words": """
        class Game:
            def score(self, guess, answer):
                RULE
                return m""",
    "a static method": """
        class Rules:
            @staticmethod
            def score(guess, answer):
                RULE
                return m""",
    "a whole game": """
        import random, not_installed
        from not_installed import njit, Word
        WORDS = open("missing.txt").read().split()
        name = input("Name? ")
        try:
            from not_installed import MARKS
        except ImportError:
            MARKS = "BYG"
        def is_valid(guess, words):
            return guess in words
        @njit
        def colour(guess: Word, answer: Word):
            RULE
            return [MARKS[x] for x in m]
        def play():
            while True:
                print(colour(input(), random.choice(WORDS)))
        while True:
            play()""",
}

_GREENS = "m = [2 * (g == a) for g, a in zip(guess, answer)]\n"
_SPARE = _GREENS + "left = [a for g, a in zip(guess, answer) if g != a]\n"
_EACH = "for i, c in enumerate(guess):\n    "
# Each has the number of shapes that it gets wrong.
MISTAKES = {
    "any-yellow": (NAIVE, 55_550),
    "one-yellow": (
        f"{_SPARE}left = set(left)\n{_EACH}if not m[i] and c in left: m[i] = 1; left.remove(c)",
        7_330,
    ),
    "one-pass": (
        f"{_GREENS}left = list(answer)\n{_EACH}if c in left: m[i] = m[i] or 1; left.remove(c)",
        16_107,
    ),
    "first-place-only": (
        f"{_GREENS}used = list(m)\n{_EACH}j = answer.find(c)\n"
        "    if not m[i] and j >= 0 and not used[j]: m[i] = used[j] = 1",
        16_710,
    ),
    "green-blocks-yellow": (
        f"{_GREENS}found = [c for c, x in zip(guess, m) if x]\n"
        f"{_EACH}if c in answer and c not in found: m[i] = 1",
        46_350,
    ),
    "yellows-not-used-up": (f"{_SPARE}{_EACH}if not m[i] and c in left: m[i] = 1", 32_320),
    "keyed-by-letter": (f"{NAIVE}\nby = dict(zip(guess, m))\nm = [by[c] for c in guess]", 67_720),
    "green-overwritten": (f"{_SPARE}{_EACH}if c in left: m[i] = 1; left.remove(c)", 36_170),
}
