"""Seeded random use of two tabs, checked after each step against the native game."""

import random
from datetime import date, datetime
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.offline import release_titled
from tests.browser.tabs import button, expect_marks, puzzle, ready
from tests.unit.fakes import FakeSite, PlayTab
from wordle import WordleError
from wordle.game import Game
from wordle.saves.history import export_history
from wordle.saves.saves import Saves
from wordle.text.rows import digits
from wordle.words import answers

DAY = date(2027, 1, 1)
STEPS = 30


class TwoTabs:
    def __init__(self, tabs, chance):
        self.tabs, self.chance, self.context = tabs, chance, tabs.context()
        self.context.clock.install(time=datetime.fromisoformat("2027-01-05T12:00Z"))
        word = chance.choice(answers(5))
        # The adversary's address names one game only once that has a guess.
        first = tabs.open("#play?adversary=1", context=self.context)
        first.keyboard.type("slate\n")
        first.wait_for_function("location.hash.includes('game=')")
        self.games = {
            puzzle(word): Game(word),
            f"#play?day={DAY}&boards=4": Game.daily(DAY, boards=4),
            first.evaluate("location.hash"): Game.adversary().play("slate"),
        }
        second = tabs.open(puzzle(word), context=self.context)
        self.both = [
            SimpleNamespace(page=first, address=[*self.games][-1], draft=""),
            SimpleNamespace(page=second, address=puzzle(word), draft=""),
        ]

    def type(self, tab):
        game = self.games[tab.address]
        choices = [*self.chance.sample(answers(5), 6), *game.answers[:2], "zzzzz", "ab", "\b\b"]
        clearing = ["Backspace"] * len(tab.draft) if self.chance.random() < 0.8 else []
        word = ["Backspace" if key == "\b" else key for key in self.chance.choice(choices)]
        for key in [*clearing, *word, "Enter"] if not game.over else []:
            if self.chance.random() < 0.15:
                tab.page.locator(f'.key[data-value="{key}"]').click()
            else:
                tab.page.keyboard.press(key)
            if key != "Enter":
                tab.draft = tab.draft[:-1] if key == "Backspace" else (tab.draft + key)[:5]
        try:
            self.games[tab.address], tab.draft = game.play(tab.draft), ""
        except WordleError:
            return

    def reload(self, tab):
        tab.page.reload()
        tab.draft = ""

    def move(self, tab):
        tab.page.get_by_role("link", name="Compare").first.click()
        address = self.chance.choice([*self.games])
        tab.address, tab.draft = address, tab.draft * (address == tab.address)
        tab.page.goto(self.tabs.pages.url + address)
        tab.page.locator(".keyboard").wait_for(state="attached")

    def import_one_more_guess(self, tab):
        """The four boards, as another device has played them."""
        address = f"#play?day={DAY}&boards=4"
        elsewhere = PlayTab(FakeSite(), address[6:]).play(*self.games[address].guesses, "mamma")
        history = export_history(Saves(elsewhere.controller.site.store), "english").encode()
        self.games[address] = elsewhere.game
        button(tab.page, "Statistics").click()
        file = {"name": "history.json", "mimeType": "application/json", "buffer": history}
        tab.page.set_input_files("dialog [type=file]", file)
        expect(tab.page.locator("dialog .note")).to_contain_text("Imported")
        button(tab.page, "Close").click()

    def expect_the_native_games(self):
        for tab in self.both:
            game = self.games[tab.address]
            tab.draft *= not game.over
            rows = [row for board in game.boards for row in board]
            expect_marks(ready(tab.page), " ".join(digits(row.marks) for row in rows))
            letters = (
                "".join(row.guess for row in board) + tab.draft * (not board.solved)
                for board in game.boards
            )
            expect(tab.page.locator(".boards")).to_have_text("".join(letters).upper())


@pytest.mark.parametrize("seed", range(2))
def test_random_use_of_two_tabs_matches_the_native_game(tabs, pages, compiled, seed):
    chance = random.Random(seed)
    use = TwoTabs(tabs, chance)
    actions = [use.type, use.reload, use.move, use.import_one_more_guess]
    for step in range(STEPS):
        tab = chance.choice(use.both)
        if step == STEPS // 2:
            # The other tab stays on the old release, whose files the host keeps.
            pages.files |= release_titled("Next", compiled)
            use.reload(tab)
            expect(tab.page).to_have_title("Next")
        else:
            chance.choices(actions, [14, 1, 4, 1])[0](tab)
        use.expect_the_native_games()
