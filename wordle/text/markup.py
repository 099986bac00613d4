"""Keeps text from being read as markup."""

# `html.escape` would add a table of 2,000 entities to the page's first download. Braces mean
# something to the template engines of blogs.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;", "{": "&#123;"}
)


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)
