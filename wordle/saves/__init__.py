"""Saved games: what is kept of each, its formats, merging, statistics and history files."""
