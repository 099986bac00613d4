"""A module for each view, named as in wordle/site/views.py. Each calls its class `VIEW`."""
