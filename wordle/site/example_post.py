"""A tutorial on the colouring rule, whose embeds come from the same code as the Embed dialog's."""

from urllib.parse import urlencode

from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.site import SOURCES
from wordle.site.slots import filled
from wordle.text import snippets
from wordle.text.markup import escaped
from wordle.text.subject import Subject, challenge, comparison
from wordle.text.wrong_marks import read_wrong_marks
from wordle.words.challenge import Challenge

_STARTER = """\
def colours(guess, answer):
    marks = []
    for i, c in enumerate(guess):
        if c == answer[i]:
            marks.append(2)
        elif c in answer:
            marks.append(1)
        else:
            marks.append(0)
    return marks
"""


def example_post(url: str) -> bytes:
    # With no public address it leans on the files beside it, on a server or on disk.
    site, page = (url, "") if url else ("./", "index.html")
    balsa = _comparison(page, "float", "balsa")
    token = Challenge("tiles", listed=False).token
    elements = {
        "opening": balsa,
        "naive_right": _comparison(page, "crane", "react"),
        "naive_wrong": _comparison(page, "abide", "speed", "00111"),
        "one_pass_wrong": _comparison(page, "those", "geese", "01022"),
        "steps": _comparison(page, "allow", "lolly")._replace(steps=True),
        "challenge": challenge(token, 5, f"{page}#play?puzzle={token}"),
    }
    slots = {name: snippets.element(subject, site) for name, subject in elements.items()}
    slots |= {name: snippets.FORMS[name](balsa, site) for name in ("iframe", "html", "svg")}
    slots["emoji"] = escaped(snippets.emoji(balsa, url))
    slots["starter"] = escaped(_STARTER)
    check = f"{page}#check?{urlencode({'code': _STARTER})}"
    slots["check"] = snippets.check_element(_STARTER, check, site)
    return filled((SOURCES / "static/embed/example-post.html").read_text("utf-8"), slots).encode()


def _comparison(page: str, answer: str, guess: str, marks: str = "") -> Subject:
    rows = [scored_row(guess, answer=answer)]
    fragment = f"{page}#compare?answer={answer}&guess={guess}"
    subject = comparison(ENGLISH.word(answer), rows, fragment)
    return subject.showing(subject.figure._replace(wrong=read_wrong_marks(rows, [marks])))
