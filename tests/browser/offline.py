"""Visits with the service worker allowed, and what the offline copy holds."""

from tests.browser.tabs import ready
from wordle.site.builder import site_files
from wordle.site.site_words import shipped_words
from wordle.site.views import ON_DEMAND

STORED = """async () => (await (await caches.open('wordle:/repo/')).keys())
    .map(({url}) => url.replace(new URL('.', location.href), ''))"""

# Playwright's wait_for_function takes a pending promise for a true result, so this polls itself.
_UNTIL_IN_CHARGE = f"""async ([page, assets]) => {{
  for (let tries = 0; tries < 600; tries++) {{
    const stored = await ({STORED})();
    const pages = stored.filter(key => key.startsWith('?release='));
    const whole = pages.join() === page && assets.every(path => stored.includes(path));
    if (whole && navigator.serviceWorker.controller?.state === 'activated') return [];
    await new Promise(done => setTimeout(done, 50));
  }}
  return [page, await ({STORED})()];
}}"""


def release_titled(title, compiled):
    """A build in which every Python bundle has a name of its own."""
    bundles = {name: data + title.encode() for name, data in compiled.items() if ".bin" in name}
    return site_files(shipped_words(title), compiled | bundles)


def assets_of(files):
    """Those that every offline copy holds."""
    on_demand = tuple(f"assets/{name}-" for name in ON_DEMAND)
    return [path for path in files if path.startswith("assets/") and not path.startswith(on_demand)]


def expect_stored(page, files, *, with_check=False):
    """Waits until the offline copy is the whole of this release."""
    assets = [path for path in files if "assets/" in path] if with_check else assets_of(files)
    release = files["index.html"].split(b"wordle-release-")[1][:16].decode()
    assert page.evaluate(_UNTIL_IN_CHARGE, [f"?release={release}", assets]) == []


def installed(tabs, fragment=""):
    page = tabs.open(fragment, service_workers="allow")
    expect_stored(page, tabs.pages.files)
    return page


def revisit(tabs, page, fragment="", *, wait=True):
    context = page.context
    page.close()
    page = tabs.open(fragment, context=context, wait=False)
    return ready(page) if wait else page


def go_offline(tabs, page):
    """Also empties the browser's own cache, which leaves only the offline copy."""
    tabs.tolerate("Failed to load resource|fetching the script")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    tabs.pages.faults = {"": "dropped"}
