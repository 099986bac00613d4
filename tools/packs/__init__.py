"""Makes the word packs of every language but English, from npm, PyPI and the lists in this folder.

Run `python -m tools.packs`. The packs are committed, so a build needs no source.
"""
