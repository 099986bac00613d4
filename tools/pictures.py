"""python -m tools.pictures: draws the icons, the link preview and the README's picture again."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tools.provision import ROOT, system_chromium
from wordle.game import Game
from wordle.site.builder import site_files
from wordle.site.metadata import icon_address
from wordle.words.challenge import Challenge

PICTURES = ROOT / "static/pictures"
PAPER = "#faf8f3"
DAY = "2026-12-25"


def opened(browser: Browser, url: str, width: int, height: int, *, dark: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
    )
    page.goto(url)
    page.locator("html[data-state=ready]").wait_for()
    return page


def phone_screens(browser: Browser, app: str) -> list[bytes]:
    compare = opened(browser, f"{app}#compare", 380, 720)
    play = opened(
        browser, f"{app}#play?puzzle={Challenge('crane', True).token}", 380, 720, dark=True
    )
    play.keyboard.type("split\nreact\ncrane\n")
    play.locator(".meanings i").wait_for()
    boards = opened(browser, f"{app}#play?day={DAY}&boards=4", 380, 720)
    boards.keyboard.type(f"slate\ncrony\n{Game.daily(DAY, boards=4).answers[1]}\nhum")
    check = opened(browser, f"{app}#check", 380, 720, dark=True)
    check.get_by_role("button", name="Naive").click()
    check.get_by_role("button", name="Check").click()
    check.locator("[data-verdict]").evaluate("result => result.scrollIntoView()")
    return [page.screenshot() for page in (compare, play, boards, check)]


def save(browser: Browser, path: Path, content: str, width: int, height: int) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    style = f"margin:0;height:100vh;display:flex;gap:16px;background:{PAPER}"
    page.set_content(f'<body style="{style};align-items:center;justify-content:center">{content}')
    page.screenshot(path=path)


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        for size in (192, 512):
            # A phone may cut an icon to a circle, so the logo keeps to the middle.
            logo = f'<img src="{icon_address()}" width="{size * 0.56}">'
            save(browser, PICTURES / f"icon-{size}.png", logo, size, size)
        (app := Path(folder, "wordle.html")).write_bytes(site_files()["wordle.html"])
        opened(browser, app.as_uri(), 1200, 630).screenshot(path=PICTURES / "preview.png")
        frame = "border-radius:18px;box-shadow:0 0 0 1px #c9c5b9"
        screens = "".join(
            f'<img style="{frame}" src="data:image/png;base64,{b64encode(screen).decode()}">'
            for screen in phone_screens(browser, app.as_uri())
        )
        save(browser, ROOT / "docs/screenshot.png", screens, 1600, 752)


if __name__ == "__main__":
    main()
