"""Eight boards and the adversary, in the page, in Python and in a terminal."""

import random

from tests.benchmarks import lab
from tests.benchmarks.dialogs import press_ms
from tests.benchmarks.solver import invented_words
from tests.benchmarks.table import median_ms, p95
from wordle.game import Game
from wordle.game.puzzles import Adversary
from wordle.rule.language import ENGLISH
from wordle.words import answers
from wordle.words.lexicon import Lexicon

PHONE = {"width": 390, "height": 844}


def typed_games(context, url, slow_cpu, games, turns):
    """The times of the letters and of the Enters, over several new games."""
    page, chance = lab.open_tab(context, url, slow_cpu=slow_cpu), random.Random(5)
    page.set_viewport_size(PHONE)
    lab.ready_ms(page)
    for _ in range(games):
        page.keyboard.type("\n".join([*chance.sample(answers(5), turns), ""]), delay=25)
        if page.locator(".current").count():
            page.locator('[data-action="ask_to_resign"]').dispatch_event("click")
            page.get_by_role("button", name="Show the word").click()
        page.get_by_role("link", name="Play again").click()
        page.locator(".keyboard").wait_for()
    times = lab.key_ms(page, lambda key: len(key) == 1), lab.key_ms(page, "Enter".__eq__)
    page.close()
    return times


def measure_page(table):
    with lab.serve(lab.site()) as server, lab.profile() as context:
        for slow_cpu in (1, 4):
            through, timed = lab.through(slow_cpu), slow_cpu == 1
            url = f"{server.url}#play?practice=5&boards=8"
            letters, enters = typed_games(context, url, slow_cpu, games=3 if timed else 1, turns=13)
            table.time("Eight boards, key to letter, p95", through, p95(letters), 16 * timed)
            table.time("Eight boards, Enter to marks, p95", through, p95(enters), 32 * timed)
            adversary = f"{server.url}#play?adversary=1"
            _, enters = typed_games(context, adversary, slow_cpu, games=12 if timed else 3, turns=1)
            table.time("The adversary's first answer, p95", through, p95(enters), 32 * timed)
            hint = press_ms(context, url, ["hint", ".why", "fit"], slow_cpu)
            table.time("First hint, eight boards", through, hint)


def measure(table):
    measure_page(table)
    game = Game.adversary()
    table.time("The adversary's first answer", "Python", median_ms(lambda: game.play("slate")))
    lexicon = Lexicon.of_answers(list(map(ENGLISH.word, invented_words(25_000, 5))))
    larger = Game(Adversary(lexicon, lexicon.answers), accepted=[])
    table.time("The same, on 25,000 words", "Python", median_ms(lambda: larger.play("slate")))
    table.command("`play --boards 8`, opening", "play", "--boards", "8")
