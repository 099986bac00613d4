"""The Review view."""

from wordle.app.review import Report, ReviewController
from wordle.rule.scoring import Row
from wordle.text.rows import spoken
from wordle.text.tile_markup import DrawnRow
from wordle.web.board import TileGrid, picture
from wordle.web.dom import element
from wordle.web.palette import palette, say
from wordle.web.protocols import Element
from wordle.web.sharing import share
from wordle.web.site import site
from wordle.web.view import View
from wordle.web.views.review_cards import possibilities_card, summary_card, turn_card


class ReviewView(View[ReviewController]):
    def __init__(self, root: Element) -> None:
        super().__init__(root, ReviewController(site))
        self._board = TileGrid.with_reasons(self.find("[data-board]"), self.tell)

    def draw(self) -> None:
        state, report = self.controller, self.controller.report
        self.fill(answer=state.answer_text, played=state.played_text, mode=state.mode)
        turns = report.review.turns if report else []
        self._board.draw([DrawnRow.of(*turn.row) for turn in turns], state.chosen)
        self.show(".games-compared", report)
        self.show(".actions", report)
        if not self.changed("findings", (report, state.possibilities)):
            return
        if report:
            self._draw_report(report)
        else:
            self.find(".findings").replaceChildren(*map(possibilities_card, state.possibilities))

    async def on_share(self) -> None:
        await share(say(self.controller.shared_text(palette.squares)))

    def _draw_report(self, report: Report) -> None:
        review = report.review
        self.find(".engine").replaceChildren(*map(_described, review.engine_game))
        self.find(".games-compared").style.setProperty("--length", report.answer.length)
        cards = (turn_card(number, turn) for number, turn in enumerate(review.turns, 1))
        self.find(".findings").replaceChildren(summary_card(review), *cards)


def _described(row: Row) -> Element:
    return element("div", "", picture(DrawnRow.of(*row)), role="img", aria_label=say(spoken(row)))


VIEW = ReviewView
