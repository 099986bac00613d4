"""A post with every form of embed, from the same code as the Embed dialog."""

from wordle.rule.scoring import scored_row
from wordle.site import SOURCES
from wordle.site.slots import filled
from wordle.text import snippets
from wordle.text.pictures import escaped
from wordle.words.challenge import Challenge


def example_post(url: str) -> bytes:
    # With no public address it leans on the files beside it, on a server or on disk.
    site, page = (url, "") if url else ("./", "index.html")
    rows = [scored_row("balsa", answer="float")]
    balsa = snippets.comparison("float", rows, f"{page}#compare?answer=float&guess=balsa")
    token = Challenge("tiles", listed=False).token
    challenge = snippets.challenge(token, 5, f"{page}#play?puzzle={token}")
    slots = {name: form(balsa, site) for name, form in snippets.FORMS.items()}
    slots["emoji"] = escaped(snippets.emoji(balsa, url))
    slots["challenge"] = snippets.element(challenge, site)
    return filled((SOURCES / "static/embed/example-post.html").read_text("utf-8"), slots).encode()
