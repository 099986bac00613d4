"""The dialog in which a player types in the streak and totals that another game shows them."""

from datetime import timedelta

from wordle.app.controller import Controller
from wordle.app.site import Site
from wordle.errors import OptionError
from wordle.message import Message
from wordle.rule.rules import CLASSIC
from wordle.saves.carried import MOST_GAMES, Carried, carried_in, entry, remove_carried

_FIELDS = ("played", "rate", "streak", "best", *(f"wins_{n + 1}" for n in range(CLASSIC.turns)))
_NOT_DIGITS = str.maketrans("", "", " ,.'%\u00a0\u202f")


class CarryController(Controller):
    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site, self._language = site, site.edition.added_language
        self.earlier = carried_in(site.store, self._language)
        self.texts = dict.fromkeys(_FIELDS, "")
        self.includes_today = False
        self.problem: Message | None = None
        if self.earlier:
            played, won, streak, best, wins, until, _ = self.earlier
            rate = round(100 * won / played) if played else 0
            counts = zip(_FIELDS, (played, rate, streak, best, *wins), strict=True)
            self.texts = {name: str(n) if n or name == "rate" else "" for name, n in counts}
            self.includes_today = until == site.now().day

    def on_figure(self, name: str, text: str) -> None:
        self.texts[name], self.problem = text, None

    def on_includes_today(self, included: bool) -> None:
        self.includes_today = included

    def save(self) -> bool:
        """Returns whether the figures made sense."""
        try:
            self._site.store.put(*entry(self._language, self._carried()))
        except OptionError as error:
            self.problem = error.message
        return not self.problem

    def remove(self) -> None:
        remove_carried(self._site.store, self._language)

    def _carried(self) -> Carried:
        played, rate, streak, best, *wins = map(_count, self.texts.values())
        won = sum(wins) or round(played * rate / 100)
        if not played:
            raise OptionError(Message("Say how many games you have played."))
        if not (self.texts["rate"].strip() or sum(wins)):
            raise OptionError(Message("Give your win rate too."))
        if rate > 100 or won > played:
            raise OptionError(Message("That is more wins than games."))
        if max(streak, best) > (won or played):
            raise OptionError(Message("A streak cannot be longer than the number of wins."))
        today, now = self._site.now()
        until = today if self.includes_today else today - timedelta(1)
        # Correcting a total weeks later must not move the streak up to that day.
        if self.earlier and self.earlier.streak == streak and self.earlier.until < until:
            until = until if self.includes_today else self.earlier.until
        won = max(won, streak, best)
        return Carried(played, won, streak, max(best, streak), tuple(wins), until, now)


def _count(text: str) -> int:
    digits = text[:20].translate(_NOT_DIGITS) or "0"
    if not digits.isdecimal() or int(digits) > MOST_GAMES:
        raise OptionError(Message("Use whole numbers, up to {most:,}.", most=MOST_GAMES))
    return int(digits)
