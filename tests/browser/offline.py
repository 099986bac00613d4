"""Visits with the service worker allowed, and what the offline copy holds."""

import json
import re

from tests.browser.tabs import ready
from wordle.site.builder import site_files
from wordle.site.site_words import shipped_words

STORED = """async () => (await (await caches.open('wordle:/repo/')).keys())
    .map(({url}) => url.replace(new URL('.', location.href), '').replace('?decoded', ''))"""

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


def listed_assets(files):
    release = re.search(rb'id="release">(.*?)</script>', files["index.html"])[1]
    return json.loads(release)["assets"]


def assets_of(files, using=("en",)):
    """Those that an offline copy holds once those languages and views have been used."""
    listed = listed_assets(files).values()
    return [
        about["path"] for about in listed if (about["language"] or about["part"]) in ("", *using)
    ]


def expect_stored(page, files, using=("en",)):
    """Waits until the offline copy is the whole of this release."""
    assets = assets_of(files, using)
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
