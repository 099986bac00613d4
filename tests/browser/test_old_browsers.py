"""The page works back to Safari 16.4. Where it cannot run, it says so."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import button, expect_marks, field, pass_time_until, play, puzzle, ready

# What Chromium has and Safari 16.4 lacks, by the object that holds it.
NEWER_FEATURES = {
    "window": "Iterator requestIdleCallback scheduler navigation Float16Array DisposableStack "
    "AsyncDisposableStack SuppressedError Temporal cookieStore CloseWatcher Highlight",
    "Promise": "withResolvers try",
    "Object": "groupBy",
    "Map": "groupBy",
    "Map.prototype": "getOrInsert getOrInsertComputed",
    "Array": "fromAsync",
    "Error": "isError captureStackTrace",
    "RegExp": "escape",
    "URL": "canParse parse",
    "URLSearchParams.prototype": "size",
    "AbortSignal": "any",
    "Response": "json",
    "Response.prototype": "bytes",
    "Blob.prototype": "bytes",
    "ReadableStream": "from",
    "ReadableStream.prototype": "values",
    "Uint8Array": "fromBase64 fromHex",
    "Uint8Array.prototype": "toBase64 toHex",
    "ArrayBuffer.prototype": "transfer transferToFixedLength",
    "Set.prototype": "union intersection difference symmetricDifference isSubsetOf isSupersetOf "
    "isDisjointFrom",
    "Object.getPrototypeOf(Object.getPrototypeOf([].keys()))": "map filter take drop flatMap "
    "reduce toArray forEach some every find",
    "Element.prototype": "checkVisibility moveBefore setHTMLUnsafe getHTML",
    "HTMLElement.prototype": "popover showPopover hidePopover togglePopover",
    "HTMLDialogElement.prototype": "requestClose closedBy",
    "Document.prototype": "startViewTransition",
    "WebAssembly": "Suspending promising JSTag",
}
AS_OLD_SAFARI = "".join(
    f"delete {owner}.{name};" for owner, names in NEWER_FEATURES.items() for name in names.split()
)


@pytest.mark.parametrize("source", ["hosted", "from disk"])
def test_every_view_works_without_newer_features(tabs, pages, dist, source):
    url = pages.url if source == "hosted" else (dist / "wordle.html").as_uri()
    context = tabs.context()
    context.add_init_script(AS_OLD_SAFARI)
    page = tabs.open(url=url, context=context, wait=False)
    assert page.evaluate("[Promise.withResolvers, [].keys().map]") == [None, None]
    field(page, "Answer").fill("allow")
    field(page, "Guess").fill("lolly")
    expect_marks(ready(page), "11200")
    page.goto(url + puzzle("crane"))
    expect_marks(page, "")
    play(page, "slate")
    expect_marks(page, "00202")
    button(page, "Statistics").click()
    button(page, "Close").click()
    for fragment in ("#solve", "#review?answer=crane&guess=slate"):
        page.goto(url + fragment)
        expect(page.locator(".findings .chip").first).to_be_visible()


def expect_told(page, message):
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("#loading")).to_be_hidden()


def test_a_browser_without_import_maps_is_told(tabs):
    context = tabs.context()
    context.add_init_script("delete HTMLScriptElement.supports")
    expect_told(tabs.open(context=context, wait=False), "too old")


def test_a_browser_that_cannot_parse_the_script_is_told(tabs, pages, site):
    tabs.tolerate("Unexpected token")
    unknown_syntax = b"?!; window.wordleBooted = true"
    pages.files["index.html"] = site["index.html"].replace(
        b"window.wordleBooted = true", unknown_syntax
    )
    expect_told(tabs.open(wait=False), "Safari 16.4")


POLICY = "script-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'"


@pytest.mark.parametrize(
    ("source", "name"), [("blob:", "blob"), ("data:", "data"), ("'unsafe-eval'", "eval")]
)
def test_a_hosts_policy_is_named(tabs, pages, source, name):
    tabs.tolerate("Content Security Policy|dynamically imported")
    pages.headers["Content-Security-Policy"] = POLICY.replace(source, "")
    expect_told(tabs.open(wait=False), re.compile(f"security policy blocks .*{name}"))


def test_a_policy_that_blocks_every_script_is_named(tabs, pages):
    tabs.tolerate("Content Security Policy")
    pages.headers["Content-Security-Policy"] = "script-src 'self'"
    page = tabs.open(wait=False)
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    expect(page.get_by_text("scripts have not run")).to_be_visible()


def test_a_start_that_hangs_ends_in_a_message(tabs):
    context = tabs.context()
    context.clock.install()
    context.add_init_script(
        """const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (source, imports) =>
            source instanceof WebAssembly.Module ? new Promise(() => {}) : real(source, imports)"""
    )
    page = tabs.open(context=context, wait=False)
    pass_time_until(page, page.get_by_role("alert"))
    expect_told(page, "still starting")
