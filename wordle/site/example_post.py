"""A post with every form of embed, from the same code as the Embed dialog."""

from wordle import snippets
from wordle.game.challenge import Challenge
from wordle.render import escaped
from wordle.scoring import scored_row
from wordle.site import SOURCES
from wordle.site.slots import filled


def example_post(site: str) -> bytes:
    rows = [scored_row("balsa", answer="float")]
    balsa = snippets.comparison("float", rows, "#compare?answer=float&guess=balsa")
    token = Challenge("tiles", listed=False).token
    slots = {name: form(balsa, site) for name, form in snippets.FORMS.items()}
    slots["emoji"] = escaped(slots["emoji"])
    slots["challenge"] = snippets.element(
        snippets.challenge(token, 5, f"#play?puzzle={token}"), site
    )
    return filled((SOURCES / "static/embed/example-post.html").read_text("utf-8"), slots).encode()
