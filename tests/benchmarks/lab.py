"""A real browser profile, with a disk cache, and clocks inside the page."""

from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.pages_server import GZIPPED, Pages, gzipped
from tools.provision import system_chromium
from wordle.site.builder import site_files

SLOW_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}

CLOCKS = """
window.clocks = {keys: [], tasks: []};
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === 'ready') clocks.ready ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ['data-state']});
new MutationObserver(() => { clocks.worded = performance.now(); })
  .observe(document, {subtree: true, attributeFilter: ['data-translating']});
new PerformanceObserver(list => clocks.tasks.push(...list.getEntries().map(task => task.duration)))
  .observe({type: 'longtask'});
// From the key's own time stamp until its handlers have run and the page is laid out.
let pressed;
const lap = () => { document.body.offsetHeight; pressed.ms = performance.now() - pressed.at; };
// The page listens on the window too. A listener that is added as the event sets out runs last.
addEventListener('keydown', e => {
  clocks.keys.push(pressed = {key: e.key, at: e.timeStamp});
  addEventListener('keydown', lap, {once: true});
}, true);
addEventListener('input', () => pressed && addEventListener('input', lap, {once: true}), true);
"""

site = cache(site_files)


def serve(files):
    for name, content in files.items():
        if name.endswith(GZIPPED):
            gzipped(content)
    return Pages(files)


@contextmanager
def profile():
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=system_chromium()
        )
        context.add_init_script(CLOCKS)
        context.pages[0].wait_for_timeout(700)  # The browser's own start-up is still under way.
        yield context
        context.close()


def open_tab(context, url, *, slow_line=False, slow_cpu=1):
    page = context.new_page()
    session = context.new_cdp_session(page)
    if slow_line:
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINE)
    if slow_cpu > 1:
        session.send("Emulation.setCPUThrottlingRate", {"rate": slow_cpu})
    page.wait_for_timeout(500)  # Until the last tab's process has ended, and this one's begun.
    page.goto(url, wait_until="commit")
    return page


def ready_ms(page):
    return page.wait_for_function("window.clocks?.ready", polling=50, timeout=90_000).json_value()


def key_ms(page, wanted=lambda key: True):
    return [press["ms"] for press in page.evaluate("clocks.keys") if wanted(press["key"])]


def through(slow_cpu):
    return "page" if slow_cpu == 1 else f"page, CPU ÷ {slow_cpu}"
