"""The one list of views. The first is the one that an empty address opens.

A view is also a controller in wordle/app/, a module in wordle/web/views/ and markup in
static/views/, all with its name.
"""

from typing import NamedTuple

from wordle.message import Message

USUAL_WORDS = "words"  # This stands for the word list of the site's usual length.


class ViewEntry(NamedTuple):
    name: str
    tab: Message
    invitation: Message  # What the button of an embed says.
    assets: tuple[str, ...] = ()  # What to download beside its code, while Python starts.
    on_demand: bool = False  # The offline copy has its code and assets only once it was opened.


VIEWS = (
    ViewEntry("compare", Message("Compare"), Message("Try your own words")),
    ViewEntry("play", Message("Play"), Message("Play"), ("daily", USUAL_WORDS)),
    ViewEntry("solve", Message("Solve"), Message("Open the solver"), (USUAL_WORDS,)),
    ViewEntry("review", Message("Review"), Message("Review a game")),
    ViewEntry(
        "check",
        Message("Check"),
        Message("Check your function"),
        ("runner", "sandbox", "editor"),
        on_demand=True,
    ),
    ViewEntry("make", Message("Make"), Message("Make a game"), ("maker",), on_demand=True),
)
# The view that each such asset belongs to.
ON_DEMAND = {name: v.name for v in VIEWS if v.on_demand for name in (v.name, *v.assets)}
