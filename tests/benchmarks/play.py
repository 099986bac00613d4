"""Play, with no saved games and with 10,000."""

import random
from datetime import date, timedelta
from statistics import median

from tests.benchmarks import lab
from tests.benchmarks.table import p95
from tests.browser.leaks import holdings_after
from tests.unit.fakes import daily
from wordle.saves import encoding
from wordle.words.shipped import english

CLICK = """selector => {
  const start = performance.now();
  document.querySelector(selector).click();
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def saved_games(count):
    chance, saves = random.Random(3), {}
    for number in range(count):
        day = (date.today() - timedelta(number + 1)).isoformat()
        moves = tuple(chance.sample(english(5).answers, chance.randint(2, 6)))
        game = daily(day, *moves, answer=moves[-1], started=1_800_000_000_000 + number)
        saves[f"wordle:english:game:daily:{day}:1"] = encoding.dump(game)
    return saves


def start_ms(context, url, fragments):
    def once(fragment):
        page = lab.open_tab(context, url + fragment)
        ms = lab.ready_ms(page)
        page.wait_for_timeout(500)
        page.close()
        return ms

    rounds = [[once(fragment) for fragment in fragments] for _ in range(5)]
    return [median(times) for times in zip(*rounds, strict=True)]


def measure_typing(table, context, url, label, slow_cpu):
    page, chance = (
        lab.open_tab(context, f"{url}#play?practice=5", slow_cpu=slow_cpu),
        random.Random(4),
    )
    lab.ready_ms(page)
    for _ in range(4):
        page.keyboard.type("\n".join([*chance.sample(english(5).answers, 6), ""]), delay=15)
        page.get_by_role("link", name="New word").click()
        page.locator(".keyboard").wait_for()
    through, target = lab.through(slow_cpu), 16 * (slow_cpu == 1)
    letters, enters = lab.key_ms(page, lambda k: len(k) == 1), lab.key_ms(page, "Enter".__eq__)
    table.time(f"Key to letter, {label}, p95", through, p95(letters), target)
    table.time(f"Enter to marks, {label}, p95", through, p95(enters), target or 32)
    page.goto(f"{url}#play")
    page.locator(".name", has_text="No.").wait_for()
    opening = page.evaluate(CLICK, '[data-action="statistics"]')
    table.time(f"Statistics, {label}", through, opening, 300 * (slow_cpu == 1))
    page.close()


def measure_memory(table):
    with lab.serve(lab.site()) as server, lab.profile() as context:
        page = lab.open_tab(context, f"{server.url}#play?practice=5")
        lab.ready_ms(page)
        page.emulate_media(reduced_motion="reduce")  # Or each game would wait for its ending.
        page.evaluate("() => { clocks.keys.push = () => {} }")  # or the key timings would pile up
        early, late = holdings_after(page, 100), holdings_after(page, 400)
    held = ", ".join(f"{name} {early[name]:,} → {late[name]:,}" for name in early)
    table.row("Memory after 100 and 500 games", "page", held)


def measure(table):
    measure_memory(table)
    table.command("`link`", "link", "crane")
    with lab.serve(lab.site()) as server, lab.profile() as context:
        for count in (0, 10_000):
            label = f"{count:,} saved games"
            page = lab.open_tab(context, server.url)
            lab.ready_ms(page)
            page.evaluate("saves => { Object.assign(localStorage, saves) }", saved_games(count))
            page.close()
            for slow_cpu in (1, 4):
                measure_typing(table, context, server.url, label, slow_cpu)
            compare, play = start_ms(context, server.url, ["#compare", "#play"])
            added = f"{play - compare:+.0f} ms ({play:.0f} ms; Compare {compare:.0f} ms)"
            table.row(f"Opening Play, {label}", "page", added, "≤ +150 ms", play - compare <= 150)
