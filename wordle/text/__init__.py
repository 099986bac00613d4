"""Rows as text: writing them as emoji, HTML and SVG, and reading those that people type."""
