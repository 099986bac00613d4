"""What the worker that runs a reader's code is given, besides the page's first bundle."""

# The standard modules that colouring functions use.
_OFFERED = """abc array bisect collections collections.abc contextlib copy dataclasses datetime
enum functools heapq io itertools json math numbers operator os pathlib pprint random re string sys
textwrap time types typing unicodedata warnings __future__"""
# The library imports these inside its functions, where the build cannot see it.
_IMPORTED_LATE = "annotationlib ast encodings.ascii encodings.latin_1 inspect linecache weakref"

# The checker takes its real words from here, even on a site with words of its own.
SANDBOX_DATA = "wordle/words/packs/en/5.txt"
SANDBOX_MODULES = ["sandbox_hooks", *_OFFERED.split(), *_IMPORTED_LATE.split()]
