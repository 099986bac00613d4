"""Makes the English word lists from SCOWL, WordNet, cuss and the text files in this folder.

Run `python -m tools.english`. The lists are committed, so a build needs no source.
"""
