"""Embeds, offline start-up, and builds."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks import lab
from tests.benchmarks.solver import invented_words
from tests.browser.offline import assets_of
from tests.pages_server import gzipped
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.text import snippets
from wordle.text.subject import comparison

RUNS = 3


def post_with_ten_embeds(site):
    rows = [scored_row("lolly", answer="allow")]
    snippet = snippets.element(comparison(ENGLISH.word("allow"), rows, "#compare"), site)
    return f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{snippet * 10}'


def embed_visit(site, blog):
    with lab.profile() as context:
        site.sent.clear(), blog.sent.clear()
        page = lab.open_tab(context, blog.url.replace("127.0.0.1", "localhost"))
        page.wait_for_timeout(700)
        cost, tasks = sum(size for _, size in site.sent + blog.sent), page.evaluate("clocks.tasks")
        page.evaluate("addEventListener('click', () => window.clicked = Date.now(), true)")
        with page.expect_event("framenavigated") as opened:
            page.get_by_role("button").first.click()
        lab.ready_ms(opened.value)
        ready = opened.value.evaluate("performance.timeOrigin + clocks.ready")
        return cost, len(tasks), ready - page.evaluate("clicked")


def plain_visits(site):
    """A first visit, timed from the same point as a click; then repeats, online and off."""
    with lab.profile() as context:
        page = lab.open_tab(context, site.url + "#compare?answer=allow&guess=lolly")
        first, repeats = lab.ready_ms(page), {}
        for offline in (False, True, True, False):
            page.wait_for_timeout(1000 if repeats else 4000)
            page.close()
            site.faults = {"": "dropped"} if offline else {}
            page = lab.open_tab(context, site.url)
            repeats.setdefault(offline, []).append(lab.ready_ms(page))
        site.faults = {}
        return first, median(repeats[False]), median(repeats[True])


def measure(table):
    with lab.serve(lab.site()) as site:
        with lab.serve({"index.html": post_with_ten_embeds(site.url).encode()}) as blog:
            rounds = [(*embed_visit(site, blog), *plain_visits(site)) for _ in range(RUNS)]
        cost, tasks, embedded, plain, online, offline = map(median, zip(*rounds, strict=True))
    measured = f"{cost / 1000:.1f} kB, {tasks} long tasks"
    table.row("A post with ten embeds", "page", measured, "< 20 kB, none", cost < 2e4 and not tasks)
    table.ratio("Click to ready in an embed", "page", embedded, plain, "plain page", 1)
    table.ratio("Starting offline", "page", offline, online, "repeat visit", 1)
    stored = [*assets_of(lab.site()), "index.html"]
    megabytes = sum(len(gzipped(lab.site()[name])) for name in stored) / 1e6
    table.row("Bytes for a visitor, with the offline copy", "page", f"{megabytes:.2f} MB")
    with TemporaryDirectory() as folder:
        table.command("`build`", "build", "--out", Path(folder, "plain"))
        words = [word for length in range(4, 9) for word in invented_words(20_000, length)]
        (path := Path(folder, "words.txt")).write_text("\n".join(words))
        own = ["build", "--out", Path(folder, "own"), "--answers", path]
        table.command("`build`, 100,000 words", *own, runs=1)
