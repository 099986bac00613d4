"""The Play view."""

from wordle.web.play.view import PlayView as VIEW

__all__ = ["VIEW"]
