import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tabs import Tabs
from tests.pages_server import Pages
from tools.provision import chromium_for_tests
from wordle.site.builder import site_files
from wordle.site.output import write_site
from wordle.site.site_words import shipped_words

# Most tabs here close within seconds, so optimising their WebAssembly would only slow the run.
# The headless shell crashes on a stray address, where a browser throws, unless it checks bounds.
_WASM_FLAGS = "--js-flags=--liftoff-only --wasm-enforce-bounds-checks"

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_for_tests(), args=[_WASM_FLAGS])


@pytest.fixture(scope="session")
def dist(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    write_site(folder, site)
    return folder


@pytest.fixture
def pages(site):
    with Pages(site) as server:
        yield server


@pytest.fixture
def tabs(browser, pages):
    """Fails the test on any console error, or any request to another site."""
    opened = Tabs(browser, pages)
    yield opened
    opened.close()
    assert opened.complaints == []


@pytest.fixture
def public(pages, compiled):
    """The site, built to know its address."""
    pages.files = site_files(shipped_words(url=pages.url), compiled)
    return pages


@pytest.fixture
def blog(tabs):
    """A second site, on another origin."""
    with Pages({}, "/") as server:
        server.url = server.url.replace("127.0.0.1", "localhost")
        tabs.origins.append(server.url)
        yield server
